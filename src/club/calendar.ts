import { TZDate } from '@date-fns/tz';
import { club } from './club.js';
import { SHIPMENT_DAY } from './plans.js';

/** Midnight in Portland. A day or month past the end rolls over, as with `Date`. */
const midnight = (year: number, monthIndex: number, day: number): Date =>
  new Date(new TZDate(year, monthIndex, day, club.timeZone).getTime());

const LAUNCH = midnight(2025, 9, SHIPMENT_DAY);

export interface PortlandDay {
  /** YYYY-MM-DD */
  date: string;
  /** YYYY-MM */
  month: string;
  year: number;
  endsAt: Date;
  /** The launch, and after it the next shipment day. */
  nextShipment: Date;
}

/** Time zone arithmetic is slow, and every page asks for the same day. */
let lastAsked: { at: Date; day: PortlandDay } | undefined;

export function portlandDay(now: Date): PortlandDay {
  if (!lastAsked || now < lastAsked.at || now >= lastAsked.day.endsAt)
    lastAsked = { at: now, day: dayOf(now) };
  return lastAsked.day;
}

function dayOf(now: Date): PortlandDay {
  const local = new TZDate(now, club.timeZone);
  const [year, month, day] = [local.getFullYear(), local.getMonth(), local.getDate()];
  return {
    date: local.toISOString().slice(0, 10),
    month: local.toISOString().slice(0, 7),
    year,
    endsAt: midnight(year, month, day + 1),
    nextShipment:
      now < LAUNCH ? LAUNCH : midnight(year, day < SHIPMENT_DAY ? month : month + 1, SHIPMENT_DAY),
  };
}

/** An ISO date or time as an instant. One that gives no offset is Portland time. */
export function portlandInstant(iso: string): Date {
  if (/T.*(Z|[+-]\d\d:\d\d)$/.test(iso)) return new Date(iso);
  const [year = NaN, month = NaN, day = NaN, hour = 0, minute = 0, second = 0] = iso.split(/\D/).map(Number);
  return new Date(new TZDate(year, month - 1, day, hour, minute, second, club.timeZone).getTime());
}
