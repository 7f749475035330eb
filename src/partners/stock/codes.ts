import { randomInt } from 'node:crypto';
import type { DataKey } from '../../database/data-key.js';

export interface NewCode {
  /** Empty for a card that is only a link. */
  code: string;
  valueCents: number;
  pin?: string;
  link?: string;
  /** YYYY-MM-DD */
  expiresOn?: string;
}

/** A till takes `ab-12` and `AB 12` for one card, so they have one digest. In a link, every character counts. */
export function codeDigest(dataKey: DataKey, codeOrLink: string): string {
  if (/^https?:\/\//i.test(codeOrLink)) return dataKey.digest('card-link', codeOrLink);
  const bare = codeOrLink.normalize('NFKC').replace(/[\s\p{Dash}\p{Cf}]/gu, '');
  return dataKey.digest('card-code', bare.toUpperCase());
}

/** A card with no code is known by its link. */
export const cardDigest = (dataKey: DataKey, { code, link = '' }: Pick<NewCode, 'code' | 'link'>): string =>
  codeDigest(dataKey, code || link);

/** No vowels, which could spell words, and nothing that a cashier could take for another character. */
const CLUB_ALPHABET = '34679CDFHJKMNPRTWX';

const group = (): string =>
  Array.from({ length: 4 }, () => CLUB_ALPHABET.charAt(randomInt(CLUB_ALPHABET.length))).join('');

/** One of eleven billion, such as `7KMW-C4TH`. */
export const newClubCode = (): string => `${group()}-${group()}`;
