import { portlandInstant } from '../club/calendar.js';

/** How a date such as 01/02/2026 is read. */
export type DateOrder = 'month-first' | 'day-first';

const LONGEST_DATE = 100;
const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);

/** Hours ahead of UTC. Google Forms names the zone in this way. */
const ZONES = new Map(
  Object.entries({
    ...{ z: 0, utc: 0, gmt: 0, cet: 1, cest: 2, eet: 2, eest: 3, hst: -10, akst: -9, akdt: -8 },
    ...{ pst: -8, pdt: -7, mst: -7, mdt: -6, cst: -6, cdt: -5, est: -5, edt: -4, ast: -4, adt: -3 },
  }),
);

const EITHER_ORDER = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?!\d)/;
const DAY_FORMATS = [
  /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)(?!\d)/,
  /^(?<month>[a-z]{3,9})\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})/,
  /^(?<day>\d\d?)(?:st|nd|rd|th|\.)?[ -](?<month>[a-z]{3,9})\.?,?[ -](?<year>\d{4}|\d\d)(?![\d:])/,
];
const TIME = /^(?:t|,? (?:at )?)(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))? ?(?:([ap])\.?m\.?)? ?(.*)$/;

/** A spreadsheet's count of days as `YYYY-MM-DD HH:mm:ss`, or undefined when it is no date. */
export function serialAsText(serial: number): string | undefined {
  if (!(serial >= 1 && serial < 2_958_465)) return undefined;
  const instant = new Date(SPREADSHEET_EPOCH + Math.round((serial * DAY) / 1000) * 1000);
  return instant.toISOString().slice(0, 19).replace('T', ' ');
}

/** Weighs the dates of one column, so that all of them are read one way. */
export class DateOrderTally {
  private lead = 0;
  private dotted = false;
  /** Whether any date could be read in two ways. */
  matters = false;
  private twoWays = false;

  add(cell: string): void {
    const [, first, separator, second] = EITHER_ORDER.exec(cell.normalize('NFKC')) ?? [];
    if (!first) return;
    this.matters = true;
    this.twoWays ||= Math.max(Number(first), Number(second)) <= 12 && Number(first) !== Number(second);
    this.dotted ||= separator === '.';
    this.lead += Number(Number(first) > 12) - Number(Number(second) > 12);
  }

  /** Whether a day past the 12th has shown which order it is. */
  get isSettled(): boolean {
    return this.lead !== 0;
  }

  /** The order changes what a date means, and no other date settles it. */
  get isOpen(): boolean {
    return this.twoWays && this.lead === 0;
  }

  /** Where no date settles it, it is the American order, unless the dates are written with dots. */
  get order(): DateOrder {
    return this.lead > 0 || (this.lead === 0 && this.dotted) ? 'day-first' : 'month-first';
  }
}

export function dateOrderOf(cells: Iterable<string>): DateOrder {
  const tally = new DateOrderTally();
  for (const cell of cells) tally.add(cell);
  return tally.order;
}

/** The instant that a cell names, or null. `zoneless` is the zone of a time that names none. */
export function readDate(
  cell: string,
  order: DateOrder,
  zoneless: 'portland' | 'utc' = 'portland',
): Date | null {
  if (cell.length > LONGEST_DATE) return null;
  // A date cell that lost its format is a count of days. These are the years 1982 to 2064.
  const isSerial = /^[3-5]\d{4}([.,]\d+)?$/.test(cell);
  const text = (isSerial ? (serialAsText(Number(cell.replace(',', '.'))) ?? '') : cell)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /, '');
  const day = dayAtStart(text, order);
  if (!day) return null;
  if (!day.rest) return inPortland(day.midnight);

  const [, hours, minutes, seconds = 0, half, zone] = TIME.exec(day.rest) ?? [];
  if (!(Number(hours) <= (half ? 12 : 23) && Number(minutes) < 60 && Number(seconds) < 60)) return null;
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours);
  const wallClock =
    day.midnight + (hour * 60 + Number(minutes)) * MINUTE + Math.floor(Number(seconds) * 1000);
  if (!zone) return zoneless === 'utc' ? new Date(wallClock) : inPortland(wallClock);
  const ahead = minutesAhead(zone);
  return ahead === undefined ? null : new Date(wallClock - ahead * MINUTE);
}

function dayAtStart(text: string, order: DateOrder): { midnight: number; rest: string } | undefined {
  const [whole, first, , second, year] = EITHER_ORDER.exec(text) ?? [];
  const named = whole ? undefined : DAY_FORMATS.map((format) => format.exec(text)).find(Boolean);
  const [month = '', day] = order === 'day-first' ? [second, first] : [first, second];
  const parts = named?.groups ?? { year, month, day };
  if (!parts.year || !parts.month) return undefined;

  const name = parts.month;
  const monthIndex = /\d/.test(name) ? Number(name) - 1 : MONTHS.findIndex((full) => full.startsWith(name));
  const century = Number(parts.year) < 70 ? 2000 : 1900;
  const fullYear = Number(parts.year) + (parts.year.length === 2 ? century : 0);
  const midnight = new Date(Date.UTC(fullYear, monthIndex, Number(parts.day)));
  if (fullYear < 1900 || midnight.getUTCMonth() !== monthIndex) return undefined;
  return { midnight: midnight.getTime(), rest: text.slice((whole ?? named?.[0] ?? '').length) };
}

/** Go and JavaScript write the zone's name after its offset: `+0000 UTC`, `GMT-0800 (Pacific Standard Time)`. */
const OFFSET = /^(?:gmt|utc)? ?([+-])(0?\d|1[0-4])(?::?([0-5]\d))?(?: [a-z]{3,5}| \([a-z ]+\))?$/;

function minutesAhead(zone: string): number | undefined {
  const [, sign, hours, minutes = 0] = OFFSET.exec(zone) ?? [];
  if (sign) return (Number(hours) * 60 + Number(minutes)) * (sign === '-' ? -1 : 1);
  const named = ZONES.get(zone);
  return named === undefined ? undefined : named * 60;
}

const offsetAt = (wallClock: number): number =>
  portlandInstant(new Date(wallClock).toISOString().slice(0, 19)).getTime() -
  Math.floor(wallClock / 1000) * 1000;

/** Time zone arithmetic is slow, so each day's offset is kept. It is null on a day when the clocks change. */
const offsetByDay = new Map<number, number | null>();

function inPortland(wallClock: number): Date {
  const midnight = Math.floor(wallClock / DAY) * DAY;
  if (!offsetByDay.has(midnight)) {
    if (offsetByDay.size > 20_000) offsetByDay.clear();
    const offset = offsetAt(midnight);
    offsetByDay.set(midnight, offset === offsetAt(midnight + DAY - MINUTE) ? offset : null);
  }
  return new Date(wallClock + (offsetByDay.get(midnight) ?? offsetAt(wallClock)));
}
