import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { DataSource, type EntityManager } from 'typeorm';
import { findPlan } from '../../../club/plans.js';
import { Clock } from '../../../config/clock.js';
import { CurrentOffer } from '../../../offer/current-offer.service.js';
import { priceOf } from '../catalog.js';
import { periodBillOf } from '../period-bills.js';
import { toStoredSubscription } from '../stripe-objects.js';
import { customerTask, StripeTasks } from '../stripe-tasks.service.js';
import type { PriceChange } from './price-change.entity.js';
import { asPlanPrice, termsOf } from './price-terms.js';

type DueChange = Pick<
  PriceChange,
  'id' | 'subscriptionId' | 'planId' | 'months' | 'fromCents' | 'toCents'
> & {
  customerId: string;
};

const DUE = `
  SELECT change.id, subscription_id AS "subscriptionId", change.plan_id AS "planId", change.months,
    from_cents AS "fromCents", to_cents AS "toCents", customer_id AS "customerId"
  FROM price_changes AS change JOIN stripe_subscriptions AS subscription ON subscription.id = subscription_id
  WHERE outcome IS NULL AND notice_ends_at <= $1`;

/**
 * Gives a subscription its new price at Stripe, which bills it from the next renewal. That is done only once the notice
 * has ended, so that nothing, not even a resumption that bills at once, can charge it sooner. Should the club or
 * Stripe be down from then until the renewal, the subscriber pays the old price once more.
 */
@Injectable()
export class PriceSwitches {
  constructor(
    private readonly database: DataSource,
    private readonly offer: CurrentOffer,
    private readonly tasks: StripeTasks,
    private readonly clock: Clock,
  ) {}

  /** Has a worker see to each change once. One that must wait is looked at again whenever its customer is fetched. */
  async requestDue(): Promise<void> {
    const due = await this.database.query<DueChange[]>(
      `${DUE} AND NOT EXISTS (SELECT FROM stripe_tasks WHERE id = 'price-change:' || change.id)`,
      [this.clock.now()],
    );
    const tasks = due.map(({ id, customerId }) => ({
      ...customerTask('change', customerId),
      id: `price-change:${id}`,
    }));
    if (tasks.length > 0)
      await this.database.transaction((transaction) => this.tasks.add(transaction, tasks));
  }

  /** It can be repeated. `follow` closes the change, once Stripe is seen to have the new price. */
  async send(stripe: Stripe, customerId: string): Promise<void> {
    const due = await this.database.query<DueChange[]>(`${DUE} AND customer_id = $2`, [
      this.clock.now(),
      customerId,
    ]);
    for (const change of due) {
      const subscription = await stripe.subscriptions.retrieve(change.subscriptionId);
      const [item] = subscription.items.data;
      if (!item || !isOldPrice(item.price, change) || !(await canSwitch(stripe, subscription))) continue;
      const newItem = await this.itemAfter(stripe, item, change);
      if (newItem)
        await stripe.subscriptions.update(subscription.id, { items: [newItem], proration_behavior: 'none' });
    }
  }

  /** What a change makes of a subscription's item. Null when its plan is gone. */
  async itemAfter(
    stripe: Stripe,
    { id, price, quantity }: Stripe.SubscriptionItem,
    { planId, months, toCents }: Pick<PriceChange, 'planId' | 'months' | 'toCents'>,
  ): Promise<{ id: string; price: string; quantity?: number } | null> {
    const plan = findPlan(this.offer.now, planId);
    if (!plan) return null;
    const interval = price.recurring?.interval === 'year' ? 'year' : 'month';
    const newPrice = await priceOf(
      stripe,
      { ...plan, months, cents: toCents },
      this.offer.now.club,
      interval,
    );
    return { id, price: newPrice.id, quantity };
  }

  /** Closes the changes that a customer's subscriptions, as just stored, have made or overtaken. */
  async follow(transaction: EntityManager, customerId: string): Promise<void> {
    await transaction.query(
      `UPDATE price_changes AS change SET closed_at = $2, outcome =
         CASE WHEN (copy.plan_id, copy.months, copy.cents) = (change.plan_id, change.months, to_cents)
           THEN 'made' ELSE 'overtaken' END
       FROM stripe_subscriptions AS copy
       WHERE copy.id = subscription_id AND customer_id = $1 AND outcome IS NULL AND (state = 'ended'
         OR (copy.plan_id, copy.months, copy.cents) IS DISTINCT FROM (change.plan_id, change.months, from_cents))`,
      [customerId, this.clock.now()],
    );
  }
}

function isOldPrice(price: Stripe.Price, { fromCents, months }: DueChange): boolean {
  const terms = termsOf(price);
  const paid = terms && asPlanPrice(terms);
  return paid?.cents === fromCents && paid.months === months;
}

/** Stripe changes nothing in the status `paused`. In a period with no invoice, a new price would pass for a new plan, and be billed. */
async function canSwitch(stripe: Stripe, subscription: Stripe.Subscription): Promise<boolean> {
  if (subscription.status === 'paused' || !toStoredSubscription(subscription).renewsAt) return false;
  return ['billed', 'skipped'].includes(await periodBillOf(stripe, subscription));
}
