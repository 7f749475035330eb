import type { Request } from 'express';

/** The pattern that matched, such as `/admin/mail/:id`. Unlike the path, a client can't vary it. */
export function routeOf(request: Request): string | undefined {
  return (request.route as { path: string } | undefined)?.path;
}

/** The path as it was asked for, also inside a mounted router. The query may hold a token, and is left out. */
export const pathOf = (request: Request): string => request.originalUrl.split('?', 1)[0] ?? '/';

export const isWebhook = (request: Request): boolean => /^\/webhooks\//i.test(pathOf(request));

export const wantsJson = (request: Request): boolean =>
  isWebhook(request) || request.accepts('html', 'json') === 'json';

/** The path and query of the page that a request came from. Whatever host it names, it leads to this site. */
export function referrerOf({ headers: { referer = '' } }: Request): string | undefined {
  const url = URL.parse(referer);
  return url && /^\/(\w|$)/.test(url.pathname) ? url.pathname + url.search : undefined;
}
