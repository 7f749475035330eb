// What the values of a status or consent column are taken to mean. Only plain words get a proposal.
import type { ImportField, Verdict } from '../club/import-fields.js';
import { valueKey } from '../tables/answers.js';
import { isDate, readYesOrNo, cellText } from './cells.js';

/** The fields whose every value is shown to the operator with its meaning. A list can have several of each. */
export const VERDICT_FIELDS: ImportField[] = ['status', 'news', 'subscribed', 'unsubscribed', 'bounced'];

const [A_DATE, A_STRIPE_ID] = ['A date', 'An id at Stripe'];

const DATE_IN_FIGURES = /^\d+[-/.]\d+[-/.]\d+($|,? ?T?\d)|^[3-5]\d{4}([.,]\d+)?$/;
const DATE_IN_WORDS = /(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ .,-]+\d/i;

/** A cell as a value of its column. All dates are one value, and so are all of Stripe's ids. */
export function valueIn(cell: string): string {
  if (/^(cus|sub)_\w+$/.test(cell)) return A_STRIPE_ID;
  const isDated = DATE_IN_FIGURES.test(cell) || (DATE_IN_WORDS.test(cell) && isDate(cell));
  return isDated ? A_DATE : cellText(cell);
}

const STATUSES: [RegExp, Verdict][] = [
  [/^(confirmed|in line|subscribed|active|opted in)$/, 'subscribed'],
  [/^invited$/, 'invited'],
  [/^invitation lapsed$/, 'lapsed'],
  [/^admitted$/, 'admitted'],
  [/^(unconfirmed|pending|awaiting confirmation)$/, 'unconfirmed'],
  [/^(un|non ?|not |never )subscribed$|^(unsub|unsubscribe|opt(ed)? ?out|suppressed)$/, 'unsubscribed'],
  [/^(complained|complaint|spam|junk|(block|black)(list)?ed|do not (e ?mail|mail|contact))$/, 'unsubscribed'],
  [/^((hard )?bounced?|cleaned|undeliverable|invalid)$/, 'bounced'],
];

export function readStatus(value: string): Verdict | undefined {
  const words = value.toLowerCase().replace(/[\s_-]+/g, ' ');
  return STATUSES.find(([pattern]) => pattern.test(words))?.[1];
}

/** What a yes and a no mean under each kind of heading. Under "Status", only the operator knows. */
const YES_AND_NO: Partial<Record<ImportField, [yes: Verdict, no: Verdict]>> = {
  news: ['subscribed', 'no-news'],
  subscribed: ['subscribed', 'unsubscribed'],
  unsubscribed: ['unsubscribed', 'subscribed'],
  bounced: ['bounced', 'subscribed'],
};

interface ValueColumn {
  field: ImportField;
  heading: string;
  /** Its different values, by `valueKey`. */
  keys: string[];
}

export function proposeVerdict(column: ValueColumn, key: string): Verdict | undefined {
  if (key === '') return proposeForBlank(column);
  const [yes, no] = YES_AND_NO[column.field] ?? [];
  if (key === valueKey(A_DATE)) return yes;
  const status = readStatus(key);
  if (column.field === 'news' && /^(non|not|never).?subscribed$/.test(key)) return no;
  // Under "Suppressed", "active" could be the person or the suppression.
  if (status && (status !== 'subscribed' || (yes ?? status) === status)) return status;
  const said = readYesOrNo(key);
  return said === undefined ? undefined : said ? yes : no;
}

function proposeForBlank({ field, heading, keys }: ValueColumn): Verdict | undefined {
  if (field === 'news') return 'no-news';
  // Ghost takes a blank here for a yes. Mailchimp has the other two only in its files of people who have left.
  if (heading === 'subscribed_to_emails') return 'subscribed';
  if (field === 'subscribed' || /^(UNSUB|CLEAN)_TIME$/.test(heading)) return undefined;
  // Where others are called subscribed in so many words, a blank may be someone who never was.
  const othersSaySo = field === 'status' && keys.some((other) => readStatus(other) === 'subscribed');
  return othersSaySo ? undefined : 'subscribed';
}

export const isStripeId = (value: string): boolean => value === A_STRIPE_ID;

export const saysPaying = (key: string): boolean =>
  /^(active|trialing|past.due|paid|premium|true|yes|1)$/.test(key) || key === valueKey(A_STRIPE_ID);
