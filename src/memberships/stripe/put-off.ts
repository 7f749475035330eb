import type Stripe from 'stripe';
import { portlandDay } from '../../club/calendar.js';
import { shipmentTime } from '../../club/shipment-dates.js';
import { monthsAfter } from '../dates.js';
import { firstUnpaidMonth, later, packageMonth, type Outlook } from '../due/outlook.js';

/** Stripe puts a renewal off by less than two years. */
export const LONGEST_TRIAL_MONTHS = 23;

/**
 * When to renew so that paid months are used first: on the subscriber's usual day, the last one before the first
 * package that is not paid for. It is never before `earliest`, and is in the past when they have to be billed at once.
 */
export function renewalOnceUsed(earliest: Date, outlook: Outlook, now: Date): Date {
  // After a refund their months run out early, and the renewal pays for nothing before its own month.
  const from = later(firstUnpaidMonth(outlook), portlandDay(earliest).month);
  const needed = shipmentTime(packageMonth({ from, skips: outlook.skips }, 0));
  const latest = Math.min(needed.getTime(), monthsAfter(now, LONGEST_TRIAL_MONTHS).getTime());
  let months = 0;
  while (monthsAfter(earliest, months + 1).getTime() <= latest) months += 1;
  return monthsAfter(earliest, months);
}

/** Stripe keeps this with the trial that it describes, so neither a lost answer nor a restore can part the two. */
export const putOffNote = (from: number, to: number): Stripe.MetadataParam => ({
  club_put_off_from: String(from),
  club_put_off_to: String(to),
});

/** In Stripe's seconds. The note no longer applies once the trial has ended, or the owner has moved it. */
export function putOffFromOf({ status, metadata, items }: Stripe.Subscription): number | null {
  const applies =
    status === 'trialing' && Number(metadata.club_put_off_to) === items.data[0]?.current_period_end;
  return (applies && Number(metadata.club_put_off_from)) || null;
}
