import type { EmailContext } from '../../views/emails/email.js';
import type { Offer } from '../club/offer.js';
import type { Settings } from '../config/settings.js';

export function emailContext(settings: Settings, offer: Offer, link: EmailContext['link']): EmailContext {
  const { publicUrl, supportEmail, postalAddress, stripe } = settings;
  return {
    offer,
    club: offer.club,
    siteUrl: publicUrl,
    supportEmail,
    postalAddress,
    takesCards: stripe !== undefined,
    link,
  };
}
