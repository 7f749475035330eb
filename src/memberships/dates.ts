import { portlandDay } from '../club/calendar.js';
import { club } from '../club/club.js';
import { SHIPMENT_DAY } from '../club/plans.js';
import { shipmentTime } from '../club/shipment-dates.js';

const longDay = new Intl.DateTimeFormat('en-US', { dateStyle: 'long', timeZone: club.timeZone });

/** "March 15, 2031", in Portland. */
export const dayInWords = (instant: Date): string => longDay.format(instant);

/** The shipment day that is this many shipments after `instant`. */
export function shipmentAfter(instant: Date, count = 1): Date {
  for (let passed = 0; passed < count; passed++) instant = portlandDay(instant).nextShipment;
  return instant;
}

/** The day of the first package for a month that is paid now. */
export function firstPackageDay(now: Date): Date {
  const { month, nextShipment } = portlandDay(now);
  return now < shipmentTime(month) ? shipmentTime(month) : nextShipment;
}

export const isShipmentDay = (instant: Date): boolean =>
  Number(portlandDay(instant).date.slice(8)) === SHIPMENT_DAY;

/** As Stripe counts them: in UTC, and from the 31st to the last day of a shorter month. */
export function monthsAfter(instant: Date, months: number): Date {
  const later = new Date(instant);
  later.setUTCMonth(later.getUTCMonth() + months);
  if (later.getUTCDate() !== instant.getUTCDate()) later.setUTCDate(0);
  return later;
}
