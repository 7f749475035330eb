import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { DataSource, In, Not, type EntityManager } from 'typeorm';
import { failure } from '../../club/toasts.js';
import { Clock } from '../../config/clock.js';
import { Log } from '../../config/log.js';
import { EarlyAnswer, refusal } from '../../web/answers.js';
import { shipmentAfter } from '../dates.js';
import { Membership } from '../membership.entity.js';
import { listForReview } from './list-for-review.js';
import { StripeCustomer } from './stripe-customer.entity.js';
import { StripeFailure, StripeGateway } from './stripe-gateway.service.js';
import { everyPage, isOpen, secondsOf, stateOf, unlessMissing } from './stripe-objects.js';
import { StripeSubscription } from './stripe-subscription.entity.js';

/** Stripe puts a renewal off by less than two years. */
const LONGEST_TRIAL_MONTHS = 23;

const notCanceled = failure(
  'Nothing was erased',
  'The subscription has to end first, and Stripe is not answering. Please try again in a few minutes.',
);

/** Changes that the club makes to subscriptions at Stripe. */
@Injectable()
export class Subscriptions {
  constructor(
    private readonly database: DataSource,
    private readonly gateway: StripeGateway,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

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
    const invoices = (status: 'draft' | 'open'): Promise<Stripe.Invoice[]> =>
      everyPage(stripe.invoices.list({ subscription: subscription.id, status }));
    // Only a finalized invoice can be voided.
    for (const { id } of await invoices('draft'))
      await stripe.invoices.finalizeInvoice(id, { auto_advance: false });
    for (const { id } of await invoices('open')) await stripe.invoices.voidInvoice(id);
  }

  /**
   * Stripe's periods run on during a pause, so after a skipped renewal the next could be six months away.
   * It is then moved to when the paid months run out.
   */
  async resume(stripe: Stripe, subscription: Stripe.Subscription, monthsLeft: number): Promise<void> {
    if (stateOf(subscription) !== 'paused') return;
    const { id, status } = subscription;
    if (status === 'paused') {
      await stripe.subscriptions.resume(id, {
        billing_cycle_anchor: { type: monthsLeft > 0 ? 'unchanged' : 'now' },
        proration_behavior: 'none',
      });
    }
    if (!subscription.pause_collection) return;

    const [latest] = (await stripe.invoices.list({ subscription: id, limit: 1 })).data;
    const willRenew = !subscription.cancel_at && !subscription.cancel_at_period_end;
    const dayAfterLast =
      secondsOf(shipmentAfter(this.clock.now(), Math.min(monthsLeft, LONGEST_TRIAL_MONTHS))) + 86_400;
    const renewal: Stripe.SubscriptionUpdateParams =
      monthsLeft > 0 ? { trial_end: dayAfterLast } : { billing_cycle_anchor: { type: 'now' } };
    await stripe.subscriptions.update(id, {
      pause_collection: '',
      proration_behavior: 'none',
      ...(latest?.status === 'void' && willRenew && renewal),
    });
  }

  async cancel(stripe: Stripe, subscription: Stripe.Subscription): Promise<void> {
    if (isOpen(subscription)) await stripe.subscriptions.cancel(subscription.id, { prorate: false });
  }

  /** Refuses the erasure while Stripe cannot be reached. */
  async cancelBeforeErasure(personId: string): Promise<void> {
    if (!this.gateway.isOn) return;
    const { manager } = this.database;
    try {
      for (const { id } of await this.runningFor(manager, personId)) {
        await this.gateway.callInTime(async (stripe) => {
          const subscription = await stripe.subscriptions.retrieve(id).catch(unlessMissing);
          if (!subscription) return;
          await this.cancel(stripe, subscription);
          await manager.update(StripeSubscription, id, {
            state: 'ended',
            renewsAt: null,
            endsAt: this.clock.now(),
          });
        });
      }
    } catch (err) {
      if (!(err instanceof StripeFailure)) throw err;
      this.log.warn('Could not end a subscription before an erasure', { err });
      throw new EarlyAnswer(refusal(503, notCanceled));
    }
  }

  /** Without the key that a subscription belongs to, only an operator can end it. */
  async listUncanceled(transaction: EntityManager, personId: string): Promise<void> {
    for (const { id, customerId } of await this.runningFor(transaction, personId)) {
      const customer = await transaction.findOneByOrFail(StripeCustomer, { id: customerId });
      await listForReview(transaction, customer, { problem: 'after-erasure', stripeId: id });
    }
  }

  private async runningFor(manager: EntityManager, personId: string): Promise<StripeSubscription[]> {
    const membership = await manager.findOneBy(Membership, { personId });
    return membership ? this.running(manager, membership.id) : [];
  }
}
