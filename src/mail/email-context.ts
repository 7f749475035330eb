import type { EmailContext } from '../../views/emails/email.js';
import type { Settings } from '../config/settings.js';

export function emailContext(settings: Settings, link: EmailContext['link']): EmailContext {
  const { publicUrl, supportEmail, postalAddress, stripe } = settings;
  return { siteUrl: publicUrl, supportEmail, postalAddress, takesCards: stripe !== undefined, link };
}
