import type Stripe from 'stripe';
import type { EntityManager } from 'typeorm';
import { leavingAnswers, type LeavingReason } from '../../club/leaving.js';
import { cleanText } from '../../club/text.js';
import { toStoredSubscription } from '../stripe/stripe-objects.js';
import { CancellationReason } from './cancellation-reason.entity.js';

export interface GivenReason {
  at: Date;
  reason: LeavingReason;
  comment: string;
}

/** Subscriptions that have stopped: `membership_id, person_id, at`, and `reason, comment`, which may be null. */
export const CANCELLATIONS = `
  SELECT membership_id, person_id, stopped_at AS at, reason, comment
  FROM stripe_subscriptions AS subscription JOIN stripe_customers AS customer ON customer.id = customer_id
  JOIN stripe_connections USING (livemode) JOIN memberships ON memberships.id = membership_id
  LEFT JOIN cancellation_reasons ON subscription_id = subscription.id
  WHERE stopped_at >= connected_at AND since IS NOT NULL AND plan_id IS NOT NULL
    AND livemode = (SELECT bool_or(livemode) FROM stripe_connections)`;

/** Keeps what Stripe's portal collected. For a locked person, once these subscriptions are stored. */
export async function noteReasons(
  transaction: EntityManager,
  atStripe: Stripe.Subscription[],
): Promise<void> {
  for (const subscription of atStripe) {
    const { id, stoppedAt } = toStoredSubscription(subscription);
    const reason = reasonIn(subscription.cancellation_details);
    if (!stoppedAt) await transaction.delete(CancellationReason, id);
    else if (reason) {
      await transaction.query(
        `INSERT INTO cancellation_reasons AS kept (subscription_id, reason, comment, is_from_stripe) VALUES ($1, $2, $3, true)
         ON CONFLICT (subscription_id) DO UPDATE SET reason = $2, comment = $3 WHERE kept.is_from_stripe`,
        [id, reason, cleanText(subscription.cancellation_details?.comment ?? '', { keepBrackets: true })],
      );
    }
  }
}

/** An answer that the owner added at Stripe, or that Stripe adds later, counts as another reason. */
function reasonIn(details: Stripe.Subscription.CancellationDetails | null): LeavingReason | undefined {
  const { feedback, feedback_option, comment, reason } = details ?? {};
  if (feedback && Object.hasOwn(leavingAnswers, feedback)) return feedback as LeavingReason;
  if (feedback ?? feedback_option ?? comment) return 'other';
  return (['payment_failed', 'payment_disputed'] as const).find((known) => known === reason);
}

const OF_PERSON = `
  SELECT subscription.id FROM stripe_subscriptions AS subscription
  JOIN stripe_customers AS customer ON customer.id = customer_id JOIN memberships ON memberships.id = membership_id
  WHERE person_id = $1`;

export function reasonsOf(manager: EntityManager, personId: string): Promise<GivenReason[]> {
  return manager.query(
    `SELECT stopped_at AS at, reason, comment FROM cancellation_reasons JOIN stripe_subscriptions ON id = subscription_id
     WHERE id IN (${OF_PERSON}) AND stopped_at IS NOT NULL ORDER BY at`,
    [personId],
  );
}

/** The reasons stay to be counted. */
export async function eraseComments(transaction: EntityManager, personId: string): Promise<void> {
  await transaction.query(
    `UPDATE cancellation_reasons SET comment = '' WHERE subscription_id IN (${OF_PERSON})`,
    [personId],
  );
}
