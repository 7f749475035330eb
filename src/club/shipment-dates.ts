import { portlandInstant } from './calendar.js';
import { SHIPMENT_DAY } from './plans.js';

// A month is YYYY-MM and a date is YYYY-MM-DD, both in Portland.

export const SHIPMENT_HOUR = 8;

export const isMonth = (text: string): boolean => /^2\d{3}-(0[1-9]|1[0-2])$/.test(text);

export function addMonths(month: string, count: number): string {
  const first = new Date(month);
  first.setUTCMonth(first.getUTCMonth() + count);
  return first.toISOString().slice(0, 7);
}

/** When a month's approved shipment leaves. */
export const shipmentTime = (month: string): Date =>
  portlandInstant(`${month}-${SHIPMENT_DAY}T${SHIPMENT_HOUR}:00`);

/** The first instant of the next month. */
export const monthEnd = (month: string): Date => portlandInstant(`${addMonths(month, 1)}-01`);

function inWords(options: Intl.DateTimeFormatOptions): (monthOrDate: string) => string {
  const format = new Intl.DateTimeFormat('en-US', { timeZone: 'UTC', ...options });
  return (monthOrDate) => format.format(new Date(monthOrDate));
}

/** "January" */
export const monthName = inWords({ month: 'long' });

/** "January 2027" */
export const monthAndYear = inWords({ month: 'long', year: 'numeric' });

/** "March 31, 2027" */
export const longDate = inWords({ dateStyle: 'long' });

/** "January 15 at 8:00 AM" */
export const shipmentTimeInWords = (month: string): string =>
  `${monthName(month)} ${SHIPMENT_DAY} at ${SHIPMENT_HOUR}:00 AM`;
