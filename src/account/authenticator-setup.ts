import type { Request } from 'express';
import { encode } from 'uqr';
import { inGroups, isSecret, newSecret, setupUrl } from '../auth/second-factor/codes.js';
import { page, type Page } from '../web/answers.js';
import { ownEmail } from './own-account.service.js';

/**
 * The key travels in the form and is stored only once a code has proved it. So no page ever shows a key that
 * is in use, and a failed post can bring back the one that was scanned.
 */
export function setupPage(request: Request, scanned = ''): Page {
  const secret = isSecret(scanned) ? scanned : newSecret();
  const { email } = ownEmail(request);
  const url = setupUrl(secret, email);
  return page('account/authenticator', {
    email,
    secret,
    url,
    keyInGroups: inGroups(secret, ' '),
    qr: qrCode(url),
  });
}

/** As one SVG path, with a stroke for each run of dark squares. */
function qrCode(text: string): { size: number; path: string } {
  const { size, data } = encode(text, { border: 4 });
  const strokes = data.flatMap((row, y) =>
    [...row.map(Number).join('').matchAll(/1+/g)].map((run) => `M${run.index} ${y}.5h${run[0].length}`),
  );
  return { size, path: strokes.join('') };
}
