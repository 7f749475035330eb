import { randomInt } from 'node:crypto';
import type { DataKey } from '../../database/data-key.js';

export interface NewCode {
  code: string;
  valueCents: number;
  pin?: string;
  link?: string;
  /** YYYY-MM-DD */
  expiresOn?: string;
}

/** A till takes `ab-12` and `AB 12` for one card, so they have one digest. */
export const codeDigest = (dataKey: DataKey, code: string): string =>
  dataKey.digest(
    'card-code',
    code
      .normalize('NFKC')
      .replace(/[\s\p{Dash}\p{Cf}]/gu, '')
      .toUpperCase(),
  );

/** No vowels, which could spell words, and nothing that a cashier could take for another character. */
const CLUB_ALPHABET = '34679CDFHJKMNPRTWX';

const group = (): string =>
  Array.from({ length: 4 }, () => CLUB_ALPHABET.charAt(randomInt(CLUB_ALPHABET.length))).join('');

/** One of eleven billion, such as `7KMW-C4TH`. */
export const newClubCode = (): string => `${group()}-${group()}`;
