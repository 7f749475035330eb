// Each reader gives undefined for a cell that it cannot read.
import { everyPlan, type AllPlans, type PlanId } from '../club/plans.js';
import { characterCount, fieldLimits } from '../club/text.js';
import { readDate } from '../tables/dates.js';
import { cleanEmail, isEmailAddress } from '../web/forms/fields.js';

/**
 * A database's export writes NULL for an empty cell. Many exports put an apostrophe before a cell that a
 * spreadsheet would take for a formula.
 */
export const cellText = (cell: string): string =>
  cell === 'NULL' || cell === 'null' || cell === '\\N' ? '' : cell.replace(/^'(?=[=+\-@\t\r\n＝＋－＠])/, '');

export function readEmail(cell: string): string | undefined {
  if (cell.length > 2 * fieldLimits.email) return undefined;
  const email = cleanEmail(cell.replace(/^mailto:/i, ''));
  return isEmailAddress(email) && characterCount(email) <= fieldLimits.email ? email : undefined;
}

export const AT_SIGN = /[@＠]/;

export const hasAddress = (cell: string): boolean =>
  AT_SIGN.test(cell) && readEmail(cellText(cell)) !== undefined;

/** Each whole address in a row, be it a cell or a word in one. */
export function addressesIn(cells: string[]): string[] {
  const words = cells.flatMap((cell) => (AT_SIGN.test(cell) ? [cell, ...cell.split(/[\s,;:<>()"]+/)] : []));
  const addresses = words.map((word) => AT_SIGN.test(word) && readEmail(cellText(word).replace(/\.$/, '')));
  return [...new Set(addresses.filter((address) => typeof address === 'string'))];
}

export const isDate = (cell: string): boolean =>
  !!(readDate(cell, 'month-first') ?? readDate(cell, 'day-first'));

/** A spreadsheet takes a ZIP code for a number, and drops its leading zeros. */
export function readZip(cell: string): string | undefined {
  const text = cell.normalize('NFKC').replace(/^'|\.0+$/g, '');
  if (/^\d{3,4}$/.test(text)) return text.padStart(5, '0');
  if (/^\d{7,8}$/.test(text)) return text.padStart(9, '0');
  return /^(\d{5}([\s\p{Dash}]?\d{4})?)?$/u.test(text) ? text : undefined;
}

export function readYesOrNo(cell: string): boolean | undefined {
  if (/^(n|f|0|off|false|unchecked|-|n\/a)?$|^(no|nope|not|never|don['’]t)\b/i.test(cell)) return false;
  const short = /^(y|t|1|x|on|true|checked|subscribed|[✓✔☑✅]\uFE0F?)$/iu;
  const phrase =
    /^(yes|yeah|sure|ok|okay|agreed?|i (agree|consent|want|would like)|(send|e-?mail|sign|keep) me)\b/i;
  return (
    short.test(cell) ||
    (phrase.test(cell) &&
      !/\b(no|not|nothing|never|but|only|out|off|stop|remove|unsubscribe)d?\b|n['’]t\b/i.test(cell)) ||
    undefined
  );
}

const LENGTHS: [words: RegExp, months: number][] = [
  [/^month(ly|tomonth)/, 1],
  [/^quarterly/, 3],
  [/^(halfyear|six|biannual|semiannual)/, 6],
  [/^(annual|yearly|(1|one)year)/, 12],
];

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');

/** By a plan's id or name, also at the start of a form's longer answer, or by its length. It may be retired. */
export function readPlan(cell: string, all: AllPlans): PlanId | undefined {
  const [text, plans] = [lettersOf(cell), everyPlan(all)];
  if (plans.some(({ id }) => id === cell)) return cell;
  // The longest wins, so that "Monthly Plus" is not taken for "Monthly".
  const [named] = plans
    .flatMap(({ id, name }) => [name, id].map((words) => ({ id, start: lettersOf(words) })))
    .filter(({ start }) => start && text.startsWith(start))
    .sort((a, b) => b.start.length - a.start.length);
  const months =
    LENGTHS.find(([words]) => words.test(text))?.[1] ?? Number(/^(?:every)?(\d+)month/.exec(text)?.[1]);
  return named?.id ?? plans.find((plan) => plan.months === months)?.id;
}
