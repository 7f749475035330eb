import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Invalid } from '../../club/errors.js';
import { fieldLimits } from '../../club/text.js';
import { DataKey } from '../../database/data-key.js';
import { codeDigest } from './codes.js';

/** A shorter code, such as a certificate's 2027, could be any number in a sentence. */
const SHORTEST = 6;
/** As in `6035 7100 0000 1001 482`. */
const MOST_GROUPS = 5;
/** `June 15 2027` and `2027-06-15`, whose numbers no punctuation keeps apart. */
const DATE =
  /\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* \d\d? 20\d\d\b|(?<![\w-])20\d\d-\d\d-\d\d(?![\w-])/gi;

/** Keeps card codes out of text that is stored unencrypted. */
@Injectable()
export class TypedCodes {
  constructor(
    private readonly database: DataSource,
    private readonly dataKey: DataKey,
  ) {}

  /** While the data key is locked, no code can be recognized. */
  async refuseIn(field: string, text: string): Promise<void> {
    if (!this.dataKey.isOpen || isTooLong(text)) return;
    const digests = possibleCodes(text).map((code) => codeDigest(this.dataKey, code));
    const [card] = await this.database.query<{ name: string; number: number }[]>(
      `SELECT name, number FROM card_codes JOIN partners ON partners.id = partner_id
       WHERE digest = ANY($1) AND withdrawn_at IS NULL LIMIT 1`,
      [digests],
    );
    if (card) {
      throw new Invalid(
        {
          [field]: `This holds a card’s code, which whoever reads it could spend. Write “${card.name}, card ${card.number}” in its place`,
        },
        'Not saved',
      );
    }
  }
}

/** Every form refuses such a text, however much of its spacing is dropped, so it is not worth hashing. */
const isTooLong = (text: string): boolean =>
  (text.match(/[\p{L}\p{N}]/gu)?.length ?? 0) > fieldLimits.longText;

/** Each link, and each word or run of words that only spaces and dashes part, as they do a code's groups. */
function possibleCodes(text: string): string[] {
  const links = text.match(/https?:\/\/\S*[^\s.,;:!?)]/gi) ?? [];
  const phrases = text.replace(DATE, ',').split(/[^\p{L}\p{N}\s\p{Dash}\p{Cf}]/u);
  const runs = phrases.flatMap((phrase) => {
    const words = phrase.match(/[\p{L}\p{N}]+/gu) ?? [];
    return words.flatMap((_, start) =>
      Array.from({ length: MOST_GROUPS }, (_, more) => words.slice(start, start + more + 1).join('')),
    );
  });
  return [...new Set([...links, ...runs])].filter((code) => code.length >= SHORTEST);
}
