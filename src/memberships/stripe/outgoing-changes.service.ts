import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { DataSource, IsNull } from 'typeorm';
import { People } from '../../people/people.service.js';
import { cleanEmail } from '../../web/forms/fields.js';
import { PackageDates } from '../due/package-dates.service.js';
import { Membership } from '../membership.entity.js';
import { Customers } from './customers.service.js';
import { Renewals } from './renewals.service.js';
import { secondsOf, subscriptionsOf } from './stripe-objects.js';
import { StripeCustomer } from './stripe-customer.entity.js';
import { StripeTasks } from './stripe-tasks.service.js';
import { Subscriptions } from './subscriptions.service.js';

/** How long a Checkout page stays open. */
const CHECKOUT_SECONDS = 86_400;

/** Tells Stripe what has changed here: an address, a pause, an erasure or a plan to bill. Each step can be repeated. */
@Injectable()
export class OutgoingChanges {
  constructor(
    private readonly database: DataSource,
    private readonly people: People,
    private readonly customers: Customers,
    private readonly subscriptions: Subscriptions,
    private readonly renewals: Renewals,
    private readonly tasks: StripeTasks,
    private readonly packageDates: PackageDates,
  ) {}

  async send(stripe: Stripe, customer: Stripe.Customer, membershipId: string): Promise<void> {
    const membership = await this.database.manager.findOneByOrFail(Membership, { id: membershipId });
    if (membership.erasedAt) return this.stopBilling(stripe, customer.id, membership.erasedAt);
    const person = membership.personId && (await this.people.find(membership.personId));
    if (!person) return;
    if (cleanEmail(customer.email ?? '') !== person.email) {
      await stripe.customers.update(customer.id, { email: person.email });
    }
    if (membership.pauseUnsent) await this.sendPause(stripe, person.id, membership);
  }

  /** Once these are stored. Only a member's subscriptions to the club's plans are billed, and none during a pause. */
  async billNewPlans(stripe: Stripe, customerId: string, fetched: Stripe.Subscription[]): Promise<void> {
    const { manager } = this.database;
    const customer = await manager.findOneBy(StripeCustomer, { id: customerId });
    const membership = customer && (await manager.findOneBy(Membership, { id: customer.membershipId }));
    if (!membership?.personId || membership.pausedAt) return;
    for (const { id, planId } of await this.subscriptions.running(manager, membership.id)) {
      const subscription = fetched.find((one) => one.id === id);
      if (planId && subscription && (await this.renewals.billNewPlan(stripe, subscription)))
        await this.database.transaction((transaction) =>
          this.tasks.syncMembership(transaction, membership.id),
        );
    }
  }

  private async sendPause(stripe: Stripe, personId: string, membership: Membership): Promise<void> {
    const { id, pausedAt } = membership;
    const { manager } = this.database;
    const next = await this.packageDates.next(manager, membership);
    for (const customer of await this.customers.of(personId)) {
      if (pausedAt) await closeCheckouts(stripe, customer);
      for (const subscription of await subscriptionsOf(stripe, customer)) {
        if (pausedAt) await this.subscriptions.pause(stripe, subscription);
        else await this.renewals.resume(stripe, subscription, next);
      }
    }
    // If they have changed their mind meanwhile, that is still unsent.
    await manager.update(Membership, { id, pausedAt: pausedAt ?? IsNull() }, { pauseUnsent: false });
  }

  /** Also ends a subscription from a Checkout page that was open at the erasure. A later one is the owner's doing. */
  private async stopBilling(stripe: Stripe, customer: string, erasedAt: Date): Promise<void> {
    await closeCheckouts(stripe, customer);
    for (const subscription of await subscriptionsOf(stripe, customer)) {
      if (subscription.created <= secondsOf(erasedAt) + CHECKOUT_SECONDS) {
        await this.subscriptions.cancel(stripe, subscription);
      }
    }
  }
}

async function closeCheckouts(stripe: Stripe, customer: string): Promise<void> {
  for await (const { id } of stripe.checkout.sessions.list({ customer, status: 'open' })) {
    await stripe.checkout.sessions.expire(id);
  }
}
