import { centsIn } from '../../../club/money.js';
import { partnerLimits } from '../../../club/partners.js';
import type { DateOrder } from '../../../tables/dates.js';
import { isDamagedNumber } from '../../../tables/numbers.js';
import { readCents, VALUE_RULE } from '../amounts.js';
import type { NewCode } from '../codes.js';
import { isMasked } from './code-shapes.js';
import type { Entry, Omission } from './entries.js';
import { neverExpires, readLastDay } from './last-day.js';

const LONGEST_PIN = 20;

/** What holds for a line that does not say otherwise. */
export interface CardTerms {
  valueCents?: number;
  expiresOn?: string;
  today: string;
}

export const NO_VALUE: Omission = {
  kind: 'damaged',
  reason: 'It has no value. Fill in “Value of each card”.',
};

const damaged = (reason: string): Omission => ({ kind: 'damaged', reason });

const treatedAsNumber = (what: string): Omission =>
  damaged(
    `The spreadsheet has damaged this ${what} by treating it as a number. Go back to the partner’s own file, or format the column as text and enter it again.`,
  );

/** Gives the card, or why the entry is none. */
export function checkEntry(
  entry: Entry,
  { dateOrder, pinColumn = -1 }: { dateOrder: DateOrder; pinColumn?: number },
  terms: CardTerms,
): NewCode | Omission {
  const { row, kind, code, value, expiry } = entry;
  if (entry.omission) return entry.omission;
  if (code && isDamagedNumber(row, entry.column)) return treatedAsNumber('code');
  if (kind === 'text')
    return { kind: 'text', reason: code ? 'This does not look like a code.' : 'It has no code.' };
  if (kind === 'masked') return damaged('The number is masked. Ask the partner for the whole one.');

  const pin = isNothing(entry.pin) ? undefined : entry.pin;
  const hasThousands = /^\d\d?[ .]\d{3}$/.test(pin ?? '');
  if (hasThousands || isDamagedNumber(row, pinColumn)) return treatedAsNumber('PIN');
  if (pin && (isMasked(pin) || /^x+$/i.test(pin))) return damaged('The PIN is masked.');
  if (pin && pin.length > LONGEST_PIN) return damaged(`The PIN is longer than ${LONGEST_PIN} characters.`);

  const link = isNothing(entry.link) ? undefined : entry.link?.replace(/^www\./i, 'https://$&');
  if (
    link &&
    !(/^https?:\/\/\S+$/i.test(link) && URL.canParse(link) && link.length <= partnerLimits.cardLink)
  )
    return damaged('The link is not a web address that starts with https://.');

  if (value && centsIn(value) === 0) return { kind: 'used', reason: 'Nothing is left on it.' };
  const valueCents = value ? readCents(value) : terms.valueCents;
  if (value && !valueCents) return damaged(`The value is not ${VALUE_RULE}.`);

  let { expiresOn } = terms;
  if (expiry) {
    expiresOn = readLastDay(expiry, dateOrder);
    if (!expiresOn && !neverExpires(expiry)) return damaged('The expiry is not a date such as 12/31/2027.');
  }
  if (expiresOn && expiresOn <= terms.today)
    return { kind: 'expired', reason: 'It has expired, or expires today.' };
  return valueCents ? { code, valueCents, pin, link, expiresOn } : NO_VALUE;
}

const isNothing = (cell = ''): boolean => /^(|none|n\/a|null|\p{Dash}+)$/iu.test(cell);
