import { dayIn } from './calendar.js';
import type { Life } from './lives.js';

const DAY = String.raw`:? (?<day>[A-Z][a-z]+ \d+, \d{4})`;
const NEW_PRICE = String.raw`New price:? \$(?<dollars>[\d.]+) every [\w ]*months?`;

/** The words that come before each kind of date, in mails and on pages. */
const WORDS = {
  'the next package':
    '(?:Next package|First package|next package comes on|last package of your gift comes on)',
  'the final package': 'Final package',
  'a renewal': 'Renews on',
  'a subscription’s end': 'Subscription ends',
  'a pause’s end': '(?:Pause ends|(?:resumes|ends) by itself on)',
  'a new price': `${NEW_PRICE}(?:, from| First charged on)`,
};

export type Subject = keyof typeof WORDS;
export const SUBJECTS = Object.keys(WORDS) as Subject[];

/** A date that a member was given. */
export interface Told {
  subject: Subject;
  day: string;
  /** Of a new price. */
  cents: number;
  at: Date;
  /** A mail's subject, or "a page". */
  by: string;
}

const PATTERNS = SUBJECTS.map((subject) => ({ subject, pattern: new RegExp(WORDS[subject] + DAY) }));

export function toldTo({ mails, pages }: Life): Told[] {
  const sources = [...mails, ...pages.map((page) => ({ ...page, subject: 'a page' }))];
  return sources.flatMap(({ text, date: at, subject: by }) => {
    const line = text.replace(/\s+/g, ' ');
    return PATTERNS.flatMap(({ subject, pattern }) => {
      const { day, dollars = '0' } = pattern.exec(line)?.groups ?? {};
      return day ? { subject, day: dayIn(day), cents: Math.round(Number(dollars) * 100), at, by } : [];
    });
  });
}
