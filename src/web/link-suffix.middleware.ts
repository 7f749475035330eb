import type { RequestHandler } from 'express';

/** A path on this site, followed by a sentence's punctuation or by a tracker's parameters without their `?`. */
const WITH_SUFFIX = /^(\/(?:[\w-][\w/-]*)?)(?:[.,;:!)\]]+|&utm_.*)$/;

/** Redirects a link such as `/faq.` to the page that was meant. `Links.verify` does the same for a token. */
export const dropLinkSuffix: RequestHandler = (request, response, next) => {
  const meant = ['GET', 'HEAD'].includes(request.method) && WITH_SUFFIX.exec(request.url)?.[1];
  if (meant) response.redirect(meant);
  else next();
};
