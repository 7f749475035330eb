// Each reader gives undefined for a cell that it cannot read.
import { portlandDay } from '../../club/calendar.js';
import { memberLimits } from '../../club/member-imports.js';
import { SHIPMENT_DAY } from '../../club/plans.js';
import { addMonths } from '../../club/shipment-dates.js';
import { readDate, type DateOrder } from '../../tables/dates.js';

/** What people type where they have nothing to say. */
export const isBlank = (cell: string): boolean => /^(\p{Dash}*|\?+|n\/?a|none|unknown)$/iu.test(cell);

export function readMonthCount(cell: string): number | undefined {
  const [, count] =
    /^'?(\d{1,3})(?:[.,]0+)?(?:\s?(?:months?|mos?\.?)(?: left)?)?$/i.exec(cell.normalize('NFKC')) ?? [];
  return Number(count) <= memberLimits.months ? Number(count) : undefined;
}

/** The first instant of `2027-03`, `3/2027` or `March 2027`. */
export function readWholeMonth(cell: string): Date | undefined {
  const firstDay = cell
    .normalize('NFKC')
    .replace(/^(\d{4})[-/.](\d\d?)$/, '$1-$2-1')
    .replace(/^(\d\d?)[-/.](\d{4})$/, '$2-$1-1')
    .replace(/^([a-z]{3,9})\.?,?[\s-](\d{4})$/i, '$1 1, $2');
  return firstDay === cell.normalize('NFKC') ? undefined : (readDate(firstDay, 'month-first') ?? undefined);
}

/** A month, or any day in it. */
export function readMonth(cell: string, order: DateOrder): string | undefined {
  const instant = readWholeMonth(cell) ?? readDate(cell, order);
  return instant ? portlandDay(instant).month : undefined;
}

/** The month of the last 15th that is paid for. */
export function readPaidThrough(cell: string, order: DateOrder): string | undefined {
  const day = readWholeMonth(cell) ? null : readDate(cell, order);
  if (!day) return readMonth(cell, order);
  const { date, month } = portlandDay(day);
  return Number(date.slice(8)) < SHIPMENT_DAY ? addMonths(month, -1) : month;
}

export function readMonthList(cell: string, order: DateOrder): string[] | undefined {
  const alone = readMonth(cell, order);
  const months = alone ? [alone] : cell.split(/\s*[,;]\s*/).map((part) => readMonth(part, order));
  return months.every((month) => month !== undefined) ? [...new Set(months)].sort() : undefined;
}

/** Words such as “cash” stand for no id. Another kind of Stripe's ids is a mistake. */
export function readCustomerIds(cell: string): string[] | undefined {
  const ids = cell.match(/\b[a-z]+_\w+/gi) ?? [];
  return ids.every((id) => /^cus_\w{1,250}$/.test(id)) ? [...new Set(ids)].sort() : undefined;
}
