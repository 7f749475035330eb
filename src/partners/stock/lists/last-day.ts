import { portlandDay } from '../../../club/calendar.js';
import { readDate, type DateOrder } from '../../../tables/dates.js';

const MONTH_AND_YEAR = [
  /^(?<month>\d\d?|[a-z]{3,9})\.?,? ?[-/. ] ?'?(?<year>20\d\d|\d\d)$/i,
  /^(?<year>20\d\d)[-/](?<month>\d\d?)$/,
];

/** A till writes a day as its first or last moment, in whatever zone it keeps. */
const EDGE_OF_DAY = /[t ](00:00(:00(\.0+)?)?|23:59(:\d\d(\.\d+)?)?) ?(z|utc|gmt|[+-]\d\d:?\d\d)$/i;

export const neverExpires = (cell: string): boolean =>
  /^(never( expires)?|none|no|no expir\w*( date)?|does( not|n.t) expire|n\/?a|null|\p{Dash}+)$/iu.test(cell);

/** The last day that a cell names, as YYYY-MM-DD. A month, such as `12/27` or `Dec 2027`, lasts to its end. */
export function readLastDay(cell: string, order: DateOrder): string | undefined {
  const { month, year } = MONTH_AND_YEAR.map((format) => format.exec(cell)).find(Boolean)?.groups ?? {};
  if (!month || !year) {
    const date = readDate(cell.replace(EDGE_OF_DAY, ''), order);
    return date ? portlandDay(date).date : undefined;
  }
  // `12.50` is an amount.
  if (/^\d+\.\d\d$/.test(cell)) return undefined;
  const fullYear = year.padStart(4, '20');
  const first = readDate(/\d/.test(month) ? `${fullYear}-${month}-1` : `${month} 1 ${fullYear}`, order);
  return first
    ? new Date(Date.UTC(Number(fullYear), first.getUTCMonth() + 1, 0)).toISOString().slice(0, 10)
    : undefined;
}

/** `12/31` is more likely the year's last day than December 2031. */
export const mayLackItsYear = (cell: string): boolean =>
  /^(0?[469]|11)\/30$|^(0?[13578]|1[02])\/31$/.test(cell);
