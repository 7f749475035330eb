// Portland's calendar, worked out apart from the product's. A day is YYYY-MM-DD, and a month YYYY-MM.

export const MINUTE_MS = 60_000;
export const DAY_MS = 86_400_000;

// Swedes write dates and times as ISO does.
const wallClock = new Intl.DateTimeFormat('sv-SE', {
  timeZone: 'America/Los_Angeles',
  dateStyle: 'short',
  timeStyle: 'medium',
});

/** As "2031-01-15 08:00:00". */
export const timeOf = (date: Date): string => wallClock.format(date);

export const dayOf = (date: Date): string => timeOf(date).slice(0, 10);

export const monthOf = (date: Date): string => timeOf(date).slice(0, 7);

/** From a time in Portland, as "2031-01-15T08:00". */
export function instantOf(time: string): Date {
  const inSummer = new Date(`${time}-07:00`);
  return timeOf(inSummer).startsWith(time.replace('T', ' ')) ? inSummer : new Date(`${time}-08:00`);
}

export const startOf = (day: string): Date => instantOf(`${day}T00:00`);

export function monthAfter(month: string, count = 1): string {
  const first = new Date(month);
  first.setUTCMonth(first.getUTCMonth() + count);
  return first.toISOString().slice(0, 7);
}

/** When a month's shipment leaves. */
export const hourOf = (month: string): Date => instantOf(`${month}-15T08:00`);

/** The first instant of the next month. */
export const endOf = (month: string): Date => startOf(`${monthAfter(month)}-01`);

/** As "January". */
export const nameOf = (month: string): string =>
  new Date(month).toLocaleString('en-US', { month: 'long', timeZone: 'UTC' });

/** From "March 15, 2031". */
export const dayIn = (words: string): string => new Date(`${words} UTC`).toISOString().slice(0, 10);
