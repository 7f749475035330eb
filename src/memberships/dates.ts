import { portlandDay } from '../club/calendar.js';
import { club } from '../club/club.js';
import { addMonths, shipmentTime } from '../club/shipment-dates.js';

const longDay = new Intl.DateTimeFormat('en-US', { dateStyle: 'long', timeZone: club.timeZone });

/** "March 15, 2031", in Portland. */
export const dayInWords = (instant: Date): string => longDay.format(instant);

const dayAndTime = new Intl.DateTimeFormat('en-US', {
  weekday: 'long',
  month: 'long',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
  timeZone: club.timeZone,
});

/** "Saturday, March 15 at 9:30 AM", in Portland. */
export const deadlineInWords = (instant: Date): string => dayAndTime.format(instant);

/** The day of the first package for someone new who pays now. */
export function firstPackageDay(now: Date): Date {
  const { month } = portlandDay(now);
  return shipmentTime(now < shipmentTime(month) ? month : addMonths(month, 1));
}

/** As Stripe counts them: in UTC, and from the 31st to the last day of a shorter month. */
export function monthsAfter(instant: Date, months: number): Date {
  const later = new Date(instant);
  later.setUTCMonth(later.getUTCMonth() + months);
  if (later.getUTCDate() !== instant.getUTCDate()) later.setUTCDate(0);
  return later;
}

export const daysAfter = (instant: Date, days: number): Date =>
  new Date(instant.getTime() + days * 86_400_000);
