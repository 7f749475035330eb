import { MoreThan, type EntityManager } from 'typeorm';
import { PRICE_NOTICE_DAYS } from '../../../club/membership.js';
import { dayInWords, daysAfter, monthsAfter } from '../../dates.js';
import { LedgerRow } from '../../ledger/ledger-row.entity.js';
import type { StripeSubscription } from '../stripe-subscription.entity.js';
import { PriceChange } from './price-change.entity.js';

type Renewing = Pick<StripeSubscription, 'state' | 'renewsAt' | 'months'>;

export const noticeEnd = (sentAt: Date): Date => daysAfter(sentAt, PRICE_NOTICE_DAYS);

/** The first renewal after the notice. Null when none is in sight: it is canceled, or a pause will move it. */
export function firstRenewalAfter(noticeEndsAt: Date, { state, renewsAt, months }: Renewing): Date | null {
  if (!renewsAt || state === 'paused') return null;
  let periods = 0;
  while (monthsAfter(renewsAt, periods * months) <= noticeEndsAt) periods += 1;
  return monthsAfter(renewsAt, periods * months);
}

/** When the new price is first charged, to follow "from". */
export function startInWords(noticeEndsAt: Date, subscription: Renewing): string {
  const renewal = firstRenewalAfter(noticeEndsAt, subscription);
  return renewal ? dayInWords(renewal) : `the first renewal after ${dayInWords(noticeEndsAt)}`;
}

/** The change of which a subscriber has been told or is about to be, until they are billed the new price. */
export async function comingChange(
  manager: EntityManager,
  membershipId: string,
  { id, state, cents, months, renewsAt }: StripeSubscription,
): Promise<PriceChange | null> {
  if (!renewsAt) return null;
  const change = await manager.findOne(PriceChange, { where: { subscriptionId: id }, order: { id: 'DESC' } });
  if (!change?.closedAt) return change;
  if (change.outcome !== 'made' || change.toCents !== cents) return null;
  // The renewal that failed is at the new price already, which is what a new card will be charged.
  if (state === 'failing' && monthsAfter(renewsAt, -months) > change.closedAt) return null;
  const isPaid = await manager.existsBy(LedgerRow, {
    membershipId,
    kind: 'payment',
    at: MoreThan(change.closedAt),
  });
  return isPaid ? null : change;
}
