import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { In, Not, type EntityManager } from 'typeorm';
import { StripeCustomer } from './stripe-customer.entity.js';
import { dateOf, everyPage, idOf, isOpen, PAGE, secondsOf, stateOf } from './stripe-objects.js';
import { StripeSubscription } from './stripe-subscription.entity.js';

/** Finds a membership's subscriptions, and stops their billing at Stripe. `Renewals` starts it again. */
@Injectable()
export class Subscriptions {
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
    if (state !== 'paused') await this.pauseCollection(stripe, subscription.id);
    // Only a finalized invoice can be voided.
    for (const { id } of await invoicesOf(stripe, subscription.id, 'draft'))
      await stripe.invoices.finalizeInvoice(id, { auto_advance: false });
    for (const { id } of await invoicesOf(stripe, subscription.id, 'open'))
      await stripe.invoices.voidInvoice(id);
  }

  async pauseCollection(stripe: Stripe, subscriptionId: string): Promise<void> {
    await stripe.subscriptions.update(subscriptionId, { pause_collection: { behavior: 'void' } });
  }

  /**
   * For a pause that was made at Stripe, which would go on retrying an earlier failed payment. Other unpaid
   * invoices stay: the owner may have chosen to keep drafts, or be resuming the subscription with one. So do those
   * from before a member was moved in.
   */
  async voidFailedInvoices(stripe: Stripe, subscriptionId: string, movedAt?: Date): Promise<void> {
    for (const { id, attempted, created } of await invoicesOf(stripe, subscriptionId, 'open')) {
      if (attempted && !(movedAt && dateOf(created) < movedAt)) await stripe.invoices.voidInvoice(id);
    }
  }

  /** When a customer's pause was ended at Stripe. */
  resumedAt(stripe: Stripe, customer: string, pausedAt: Date): Promise<Date | undefined> {
    return lastChange(
      stripe,
      customer,
      pausedAt,
      (before) => Boolean(before.pause_collection) || before.status === 'paused',
    );
  }

  /** When a customer's cancellation was undone. */
  keptAt(stripe: Stripe, customer: string, canceledAt: Date): Promise<Date | undefined> {
    return lastChange(
      stripe,
      customer,
      canceledAt,
      (before) => Boolean(before.cancel_at) || before.cancel_at_period_end === true,
    );
  }

  async cancel(stripe: Stripe, subscription: Stripe.Subscription): Promise<void> {
    if (isOpen(subscription)) await stripe.subscriptions.cancel(subscription.id, { prorate: false });
  }
}

const invoicesOf = (
  stripe: Stripe,
  subscription: string,
  status: 'draft' | 'open',
): Promise<Stripe.Invoice[]> => everyPage(stripe.invoices.list({ subscription, status }));

/** When a customer's subscription last stopped being as `was` says. Only an event tells, and Stripe keeps those for 30 days. */
async function lastChange(
  stripe: Stripe,
  customer: string,
  since: Date,
  was: (before: Partial<Stripe.Subscription>) => boolean,
): Promise<Date | undefined> {
  const type = 'customer.subscription.updated';
  for await (const event of stripe.events.list({ type, created: { gte: secondsOf(since) }, ...PAGE })) {
    if (event.type !== type || idOf(event.data.object.customer) !== customer) continue;
    if (was(event.data.previous_attributes ?? {})) return dateOf(event.created);
  }
  return undefined;
}
