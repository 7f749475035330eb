import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { In, Not, type EntityManager } from 'typeorm';
import { portlandInstant } from '../../club/calendar.js';
import { SHIPMENT_DAY } from '../../club/plans.js';
import { addMonths } from '../../club/shipment-dates.js';
import { Clock } from '../../config/clock.js';
import type { NextPackage } from '../due/package-dates.service.js';
import { StripeCustomer } from './stripe-customer.entity.js';
import { dateOf, everyPage, idOf, isOpen, PAGE, secondsOf, stateOf } from './stripe-objects.js';
import { StripeSubscription } from './stripe-subscription.entity.js';

/** Stripe puts a renewal off by less than two years. */
const LONGEST_TRIAL_MONTHS = 23;

/** Changes that the club makes to subscriptions at Stripe. */
@Injectable()
export class Subscriptions {
  constructor(private readonly clock: Clock) {}

  /** Those of a membership that have not ended, as last copied from Stripe. */
  async running(manager: EntityManager, membershipId: string): Promise<StripeSubscription[]> {
    const customers = await manager.findBy(StripeCustomer, { membershipId });
    return manager.findBy(StripeSubscription, {
      customerId: In(customers.map(({ id }) => id)),
      state: Not('ended'),
    });
  }

  /** Stripe's pause covers only later invoices, so a renewal that is drafted or has failed is voided here. */
  async pause(stripe: Stripe, subscription: Stripe.Subscription): Promise<void> {
    const state = stateOf(subscription);
    if (state === 'ended') return;
    if (state !== 'paused') {
      await stripe.subscriptions.update(subscription.id, { pause_collection: { behavior: 'void' } });
    }
    // Only a finalized invoice can be voided.
    for (const { id } of await invoicesOf(stripe, subscription.id, 'draft'))
      await stripe.invoices.finalizeInvoice(id, { auto_advance: false });
    for (const { id } of await invoicesOf(stripe, subscription.id, 'open'))
      await stripe.invoices.voidInvoice(id);
  }

  /**
   * For a pause that was made at Stripe, which would go on retrying an earlier failed payment. Other unpaid
   * invoices stay: the owner may have chosen to keep drafts, or be resuming the subscription with one.
   */
  async voidFailedInvoices(stripe: Stripe, subscriptionId: string): Promise<void> {
    for (const { id, attempted } of await invoicesOf(stripe, subscriptionId, 'open')) {
      if (attempted) await stripe.invoices.voidInvoice(id);
    }
  }

  /**
   * Stripe's periods run on during a pause, so after a skipped renewal the next could be six months away.
   * It is then moved to when the paid months run out.
   */
  async resume(stripe: Stripe, subscription: Stripe.Subscription, next: NextPackage | null): Promise<void> {
    if (stateOf(subscription) !== 'paused') return;
    const paidUntil = next && next.monthsLeft > 0 ? this.dayAfterLastPackage(next) : null;
    const { id, status } = subscription;
    if (status === 'paused') {
      await stripe.subscriptions.resume(id, {
        billing_cycle_anchor: { type: paidUntil ? 'unchanged' : 'now' },
        proration_behavior: 'none',
      });
    }
    if (!subscription.pause_collection) return;

    const [latest] = (await stripe.invoices.list({ subscription: id, limit: 1 })).data;
    const willRenew = !subscription.cancel_at && !subscription.cancel_at_period_end;
    const renewal: Stripe.SubscriptionUpdateParams = paidUntil
      ? { trial_end: paidUntil }
      : { billing_cycle_anchor: { type: 'now' } };
    await stripe.subscriptions.update(id, {
      pause_collection: '',
      proration_behavior: 'none',
      ...(latest?.status === 'void' && willRenew && renewal),
    });
  }

  /** When a customer's pause was ended at Stripe. Only an event says so, and Stripe keeps those for 30 days. */
  async resumedAt(stripe: Stripe, customer: string, pausedAt: Date): Promise<Date | undefined> {
    const type = 'customer.subscription.updated';
    for await (const event of stripe.events.list({ type, created: { gte: secondsOf(pausedAt) }, ...PAGE })) {
      if (event.type !== type || idOf(event.data.object.customer) !== customer) continue;
      const before = event.data.previous_attributes;
      if (before?.pause_collection || before?.status === 'paused') return dateOf(event.created);
    }
    return undefined;
  }

  async cancel(stripe: Stripe, subscription: Stripe.Subscription): Promise<void> {
    if (isOpen(subscription)) await stripe.subscriptions.cancel(subscription.id, { prorate: false });
  }

  /** In Stripe's seconds. For a last package that is late, it is tomorrow. */
  private dayAfterLastPackage({ month, monthsLeft }: NextPackage): number {
    const lastMonth = addMonths(month, Math.min(monthsLeft, LONGEST_TRIAL_MONTHS) - 1);
    const dayAfter = secondsOf(portlandInstant(`${lastMonth}-${SHIPMENT_DAY + 1}`));
    const now = secondsOf(this.clock.now());
    return dayAfter > now + 3600 ? dayAfter : now + 86_400;
  }
}

const invoicesOf = (
  stripe: Stripe,
  subscription: string,
  status: 'draft' | 'open',
): Promise<Stripe.Invoice[]> => everyPage(stripe.invoices.list({ subscription, status }));
