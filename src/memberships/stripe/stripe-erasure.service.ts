import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { DataSource, type EntityManager } from 'typeorm';
import { Unavailable } from '../../club/errors.js';
import { Clock } from '../../config/clock.js';
import { Log } from '../../config/log.js';
import type { Person } from '../../people/person.entity.js';
import { Membership } from '../membership.entity.js';
import { Customers } from './customers.service.js';
import { listForReview } from './list-for-review.js';
import { StripeCustomer } from './stripe-customer.entity.js';
import { StripeFailure, StripeGateway } from './stripe-gateway.service.js';
import { unlessMissing } from './stripe-objects.js';
import { StripeSubscription } from './stripe-subscription.entity.js';
import { Subscriptions } from './subscriptions.service.js';

/** Sees to it that Stripe stops billing someone who is erased, and that no later event adds them again. */
@Injectable()
export class StripeErasure {
  constructor(
    private readonly database: DataSource,
    private readonly gateway: StripeGateway,
    private readonly customers: Customers,
    private readonly subscriptions: Subscriptions,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /**
   * Cancels the known subscriptions. It also links every customer with a member's address to the membership,
   * so that the worker cancels those that no event has reported yet. Refuses the erasure while Stripe is down.
   */
  async prepare(person: Person): Promise<void> {
    const { manager } = this.database;
    const membership = await manager.findOneBy(Membership, { personId: person.id });
    if (!this.gateway.isOn || !membership) return;
    const running = await this.subscriptions.running(manager, membership.id);
    try {
      await this.gateway.callForVisitor(async (stripe) => {
        if (membership.since) await this.customers.linkByAddress(stripe, person);
        for (const { id } of running) await this.cancel(stripe, id);
      });
    } catch (err) {
      if (!(err instanceof StripeFailure)) throw err;
      this.log.warn('Could not end a person’s billing before their erasure', { err });
      throw new Unavailable(
        'Nothing was erased',
        'Any subscription has to end first, and Stripe is not answering. Please try again in a few minutes.',
      );
    }
  }

  /** Lists for an operator the subscriptions that the club's present key could not cancel. */
  async listUncanceled(transaction: EntityManager, personId: string): Promise<void> {
    const membership = await transaction.findOneBy(Membership, { personId });
    if (!membership) return;
    for (const { id, customerId } of await this.subscriptions.running(transaction, membership.id)) {
      const customer = await transaction.findOneByOrFail(StripeCustomer, { id: customerId });
      await listForReview(transaction, customer, { problem: 'after-erasure', stripeId: id });
    }
  }

  private async cancel(stripe: Stripe, id: string): Promise<void> {
    const subscription = await stripe.subscriptions.retrieve(id).catch(unlessMissing);
    if (!subscription) return;
    await this.subscriptions.cancel(stripe, subscription);
    await this.database.manager.update(StripeSubscription, id, {
      state: 'ended',
      renewsAt: null,
      endsAt: this.clock.now(),
    });
  }
}
