import { daysAfter, monthsAfter } from '../../dates.js';
import type { CopiedLine, CopiedSubscription } from './account-copy.js';
import { MONTHS_BACK } from './read-pages.js';

/**
 * Whether an active subscription has lately had over a day that no paid period covers. Stripe keeps no other trace
 * of a pause that has ended.
 */
export function hasUnbilledTime(subscription: CopiedSubscription, paid: CopiedLine[], readAt: Date): boolean {
  if (subscription.state !== 'active') return false;
  let covered = Math.max(Date.parse(subscription.startedAt), monthsAfter(readAt, -MONTHS_BACK).getTime());
  const reaches = (instant: Date): boolean => daysAfter(instant, -1).getTime() <= covered;
  for (const { start, end } of paid.toSorted((a, b) => a.start.localeCompare(b.start))) {
    if (reaches(new Date(start))) covered = Math.max(covered, Date.parse(end));
  }
  return !reaches(readAt);
}
