import type { Request } from 'express';
import { inGroups, isSecret, newSecret, setupUrl } from '../auth/second-factor/codes.js';
import type { Offer } from '../club/offer.js';
import { page, type Page } from '../web/answers.js';
import { qrCode } from '../web/qr-code.js';
import { ownEmail } from './own-account.service.js';

/**
 * The key travels in the form and is stored only once a code has proved it. So no page ever shows a key that
 * is in use, and a failed post can bring back the one that was scanned.
 */
export function setupPage(request: Request, { club }: Offer, scanned = ''): Page {
  const secret = isSecret(scanned) ? scanned : newSecret();
  const { email } = ownEmail(request);
  const url = setupUrl(secret, email, club.name);
  return page('account/authenticator', {
    email,
    forDesk: request.viewer?.needsSecondFactor ?? false,
    secret,
    url,
    keyInGroups: inGroups(secret, ' '),
    qr: qrCode(url),
  });
}
