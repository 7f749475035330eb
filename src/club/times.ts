import { club } from './club.js';

const readable = new Intl.DateTimeFormat('en-US', {
  timeZone: club.timeZone,
  dateStyle: 'medium',
  timeStyle: 'short',
});

/** "Mar 15, 2026, 9:30 AM", in Portland. */
export const portlandTime = (instant: Date): string => readable.format(instant);

const readableDay = new Intl.DateTimeFormat('en-US', { timeZone: club.timeZone, dateStyle: 'medium' });

/** "Mar 15, 2026", in Portland. */
export const portlandDate = (instant: Date): string => readableDay.format(instant);

const clockTime = new Intl.DateTimeFormat('en-US', { timeZone: club.timeZone, timeStyle: 'short' });

/** "9:30 AM", in Portland. */
export const portlandClockTime = (instant: Date): string => clockTime.format(instant);

/** "3 minutes", "5 hours" or "2 days". */
export function timeSince(instant: Date): string {
  const minutes = (Date.now() - instant.getTime()) / 60_000;
  if (minutes < 1) return 'less than a minute';
  const [amount, unit] =
    minutes < 120 ? [minutes, 'minute'] : minutes < 2880 ? [minutes / 60, 'hour'] : [minutes / 1440, 'day'];
  return Math.floor(amount).toLocaleString('en-US', { style: 'unit', unit, unitDisplay: 'long' });
}
