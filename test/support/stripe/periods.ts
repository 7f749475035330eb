import type { Line, Subscription } from './records.js';

function addMonths(seconds: number, months: number) {
  const date = new Date(seconds * 1000);
  const lastDay = new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + months + 1, 0)).getUTCDate();
  return date.setUTCMonth(date.getUTCMonth() + months, Math.min(date.getUTCDate(), lastDay)) / 1000;
}

/** Counts periods from this instant. The first has yet to begin. */
export const anchorAt = (subscription: Subscription, anchor: number) =>
  Object.assign(subscription, { anchor, monthsBilled: 0, periodEnd: anchor });

/** Begins the next period, and gives the line that would bill it. */
export function nextPeriod(subscription: Subscription): Line {
  const { price, periodEnd: start } = subscription;
  subscription.periodStart = start;
  subscription.monthsBilled += price.months;
  subscription.periodEnd = addMonths(subscription.anchor, subscription.monthsBilled);
  return { price, cents: price.cents, start, end: subscription.periodEnd, proration: false };
}

/** Goes to the period in which `now` falls, by the anchor and the present price, and bills nothing. */
export function skipTo(subscription: Subscription, now: number) {
  anchorAt(subscription, subscription.anchor);
  while (subscription.periodEnd <= now) nextPeriod(subscription);
}

/** For the rest of the period. The club reads no amount from it, so it is always a tenth. */
export const creditFor = ({ price, periodEnd }: Subscription, start: number): Line => ({
  price,
  cents: -Math.round(price.cents / 10),
  start,
  end: periodEnd,
  proration: true,
});
