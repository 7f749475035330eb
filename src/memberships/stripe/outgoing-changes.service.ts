import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { DataSource, IsNull, MoreThanOrEqual } from 'typeorm';
import { Clock } from '../../config/clock.js';
import { People } from '../../people/people.service.js';
import { cleanEmail } from '../../web/forms/fields.js';
import { PackageDates } from '../due/package-dates.service.js';
import { PastPause } from '../due/past-pause.entity.js';
import { Membership } from '../membership.entity.js';
import { Customers } from './customers.service.js';
import { RenewalDates } from './renewal-dates.service.js';
import { aboutToBillPaused } from './moves/sheet-pauses.js';
import { StripeOpening } from './moves/stripe-opening.entity.js';
import { Renewals } from './renewals.service.js';
import { dateOf, secondsOf, subscriptionsOf } from './stripe-objects.js';
import { StripeCustomer } from './stripe-customer.entity.js';
import type { StripeSubscription } from './stripe-subscription.entity.js';
import { StripeTasks } from './stripe-tasks.service.js';
import { Subscriptions } from './subscriptions.service.js';

/** How long a Checkout page stays open. */
const CHECKOUT_SECONDS = 86_400;

/** Tells Stripe what has changed here: an address, a pause, an erasure or a renewal. Each step can be repeated. */
@Injectable()
export class OutgoingChanges {
  constructor(
    private readonly database: DataSource,
    private readonly people: People,
    private readonly customers: Customers,
    private readonly subscriptions: Subscriptions,
    private readonly renewals: Renewals,
    private readonly renewalDates: RenewalDates,
    private readonly tasks: StripeTasks,
    private readonly packageDates: PackageDates,
    private readonly clock: Clock,
  ) {}

  async send(stripe: Stripe, customer: Stripe.Customer, membershipId: string): Promise<void> {
    const membership = await this.database.manager.findOneByOrFail(Membership, { id: membershipId });
    if (membership.erasedAt) return this.stopBilling(stripe, customer.id, membership.erasedAt);
    const person = membership.personId && (await this.people.find(membership.personId));
    if (!person) return;
    const kept = { membershipId, keepsAddress: true };
    if (
      cleanEmail(customer.email ?? '') !== person.email &&
      !(await this.database.manager.existsBy(StripeOpening, kept))
    ) {
      await stripe.customers.update(customer.id, { email: person.email });
    }
    if (membership.pauseUnsent) await this.sendPause(stripe, person.id, membership);
  }

  /**
   * Once these and their payments are stored, bills a new plan, or moves or stops a renewal. That is only for a
   * member's subscriptions to the club's plans.
   */
  async sendRenewals(
    stripe: Stripe,
    customerId: string,
    fetched: Stripe.Subscription[],
    movedAt?: Date,
  ): Promise<void> {
    const { manager } = this.database;
    const customer = await manager.findOneBy(StripeCustomer, { id: customerId });
    const membership = customer && (await manager.findOneBy(Membership, { id: customer.membershipId }));
    if (!membership?.personId) return;
    for (const copy of await this.subscriptions.running(manager, membership.id)) {
      const subscription = fetched.find(({ id }) => id === copy.id);
      if (!copy.planId || !subscription) continue;
      const hasChanged = membership.pausedAt
        ? await this.stopRenewal(stripe, copy, membership)
        : (await this.followResumption(stripe, subscription, membership)) ||
          (await this.renewals.billNewPlan(stripe, subscription, movedAt)) ||
          (await this.moveRenewal(stripe, subscription, membership, copy));
      if (hasChanged)
        await this.database.transaction((transaction) =>
          this.tasks.syncMembership(transaction, membership.id),
        );
    }
  }

  /** Gives whether it had to be stopped. */
  private async stopRenewal(stripe: Stripe, copy: StripeSubscription, { id }: Membership): Promise<boolean> {
    const coming = await aboutToBillPaused(this.database.manager, this.clock.now(), id);
    const isComing = coming.some((subscription) => subscription.id === copy.id);
    if (isComing) await this.subscriptions.pauseCollection(stripe, copy.id);
    return isComing;
  }

  /** Only in a period in which a pause ended: at other times, an invoice that is void is the owner's choice. */
  private async followResumption(
    stripe: Stripe,
    subscription: Stripe.Subscription,
    membership: Membership,
  ): Promise<boolean> {
    const { manager } = this.database;
    const [item] = subscription.items.data;
    if (!item) return false;
    // Stripe counts whole seconds, and the period that a resumption begins is not one in which the pause ended.
    const resumedAt = MoreThanOrEqual(dateOf(item.current_period_start + 1));
    if (!(await manager.existsBy(PastPause, { membershipId: membership.id, resumedAt }))) return false;
    const outlook = await this.packageDates.outlook(manager, membership);
    return this.renewals.followResumption(stripe, subscription, outlook);
  }

  /** Gives whether it had to be moved. */
  private async moveRenewal(
    stripe: Stripe,
    subscription: Stripe.Subscription,
    membership: Membership,
    copy: StripeSubscription,
  ): Promise<boolean> {
    if (copy.state !== 'active') return false;
    const planned = await this.renewalDates.planned(this.database.manager, membership, copy);
    if (!planned || !copy.renewsAt || planned.getTime() === copy.renewsAt.getTime()) return false;
    await this.renewals.move(stripe, subscription, copy.putOffFrom ?? copy.renewsAt, planned);
    return true;
  }

  private async sendPause(stripe: Stripe, personId: string, membership: Membership): Promise<void> {
    const { id, pausedAt } = membership;
    const { manager } = this.database;
    const outlook = await this.packageDates.outlook(manager, membership);
    for (const customer of await this.customers.of(personId)) {
      if (pausedAt) await closeCheckouts(stripe, customer);
      for (const subscription of await subscriptionsOf(stripe, customer)) {
        if (pausedAt) await this.subscriptions.pause(stripe, subscription);
        else await this.renewals.resume(stripe, subscription, outlook);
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
