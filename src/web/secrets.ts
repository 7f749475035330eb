import { createHash, timingSafeEqual } from 'node:crypto';

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Compares in constant time. The digests give both sides one length, which `timingSafeEqual` needs. */
export const matchesSecret = (given: string, secret: string): boolean =>
  timingSafeEqual(digest(given), digest(secret));
