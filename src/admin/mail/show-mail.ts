import type { Response } from 'express';

/** A mail's HTML for a frame on the desk. Mails are styled inline, so it gets a policy of its own that runs no script. */
export function showMail(response: Response, html: string): void {
  response
    .set(
      'Content-Security-Policy',
      `default-src 'none'; style-src 'unsafe-inline'; img-src 'self' https: data:; base-uri 'none'; form-action 'none'; frame-ancestors 'self'`,
    )
    .set('X-Frame-Options', 'SAMEORIGIN')
    // The site's pages refuse to be framed, so the mail's links open in a new tab.
    .send(html.replace('<head>', '<head><base target="_blank">'));
}
