import { cleanLine } from './text.js';

/** How a visitor found the club. Either part may be empty. */
export interface Arrival {
  source: string;
  /** The code in a friend's link. */
  ref: string;
}

export const SOURCE_LIMIT = 100;

/** It comes from a link and is never typed, so a long one is cut and not refused. */
export const cleanSource = (given: string): string =>
  Array.from(cleanLine(given.slice(0, 10 * SOURCE_LIMIT), { keepBrackets: true }))
    .slice(0, SOURCE_LIMIT)
    .join('')
    .trim();

/** A full stop or a tracker's tail that a message adds to the link is dropped. */
export const cleanRef = (given: string): string => /^[\da-f]{16}/.exec(given.toLowerCase())?.[0] ?? '';

export function arrivalIn(query: URLSearchParams): Arrival {
  const [source = ''] = ['utm_source', 'source']
    .map((name) => cleanSource(query.get(name) ?? ''))
    .filter(Boolean);
  return { source, ref: cleanRef(query.get('ref') ?? '') };
}

/** Where mail is read, which says nothing of how anyone found the club. The last is Gmail's app. */
const WEBMAIL = /^(mail|webmail|email|outlook)\d*\.|\.mail\.|^com\.google\.android\.gm$/;

/** What the page before says: the query of one of the club's own, or else the name of the site. */
export function arrivalFrom(referrer: string, ownHost: string): Arrival {
  try {
    const { host, hostname, searchParams } = new URL(referrer);
    if (host === ownHost) return arrivalIn(searchParams);
    return { source: WEBMAIL.test(hostname) ? '' : cleanSource(hostname), ref: '' };
  } catch {
    return { source: '', ref: '' };
  }
}

/** Each part from the first of these that has it. */
export const firstArrival = (...arrivals: Partial<Arrival>[]): Arrival => ({
  source: arrivals.find(({ source }) => source)?.source ?? '',
  ref: arrivals.find(({ ref }) => ref)?.ref ?? '',
});
