import type { EntityManager } from 'typeorm';
import { daysAfter } from '../../dates.js';

/** Enough for the daily look at renewals to miss a day. */
const DAYS_AHEAD = 3;

/**
 * The subscriptions that are about to bill a paused member, of one membership or of all. A move tells Stripe nothing,
 * so that it can be corrected or undone, and a pause that only its sheet gives is sent this late.
 */
export function aboutToBillPaused(
  manager: EntityManager,
  now: Date,
  membershipId?: string,
): Promise<{ id: string; membershipId: string }[]> {
  return manager.query(
    `SELECT subscription.id, membership_id AS "membershipId" FROM stripe_subscriptions AS subscription
     JOIN stripe_customers AS customer ON customer.id = customer_id JOIN memberships ON memberships.id = membership_id
     WHERE paused_at IS NOT NULL AND state IN ('active', 'failing') AND plan_id IS NOT NULL
       AND renews_at < least($1, pause_ends_at) AND ($2::uuid IS NULL OR membership_id = $2)`,
    [daysAfter(now, DAYS_AHEAD), membershipId ?? null],
  );
}
