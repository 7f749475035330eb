import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { DataSource } from 'typeorm';
import { Clock } from '../../config/clock.js';
import { Schedules } from '../../jobs/schedules.service.js';
import { StripeConnections } from './stripe-connections.service.js';
import { StripeConnection } from './stripe-connection.entity.js';
import { StripeGateway } from './stripe-gateway.service.js';
import { toStoredSubscription, idOf, PAGE, secondsOf } from './stripe-objects.js';
import { StripeSubscription } from './stripe-subscription.entity.js';
import { customerTask, StripeTasks, type NewTask } from './stripe-tasks.service.js';

/** An invoice made this long before Stripe was connected may still be paid afterward. */
const LATE_PAYMENT_SECONDS = 365 * 86_400;

/** Reads Stripe's lists, and makes a task of whatever no webhook brought. */
@Injectable()
export class Reconciliation {
  constructor(
    private readonly database: DataSource,
    private readonly connection: StripeConnections,
    private readonly tasks: StripeTasks,
    private readonly clock: Clock,
    gateway: StripeGateway,
    schedules: Schedules,
  ) {
    schedules.handle('stripe-reconciliation', async () => {
      if (gateway.isOn) await database.transaction((transaction) => tasks.reconcile(transaction));
    });
  }

  async run(stripe: Stripe): Promise<void> {
    await this.connection.lapseTestMode();
    const { livemode, connectedAt } = await this.connection.current();
    const found = [
      ...(await this.changedSubscriptions(stripe, livemode)),
      ...(await paymentTasks(stripe, secondsOf(connectedAt))),
    ];
    await this.database.transaction(async (transaction) => {
      await this.tasks.add(transaction, found);
      await transaction.update(StripeConnection, { livemode }, { reconciledAt: this.clock.now() });
    });
  }

  private async changedSubscriptions(stripe: Stripe, livemode: boolean): Promise<NewTask[]> {
    const { manager } = this.database;
    const copies = await manager
      .createQueryBuilder(StripeSubscription, 'copy')
      .where('copy.customerId IN (SELECT id FROM stripe_customers WHERE livemode = :livemode)', { livemode })
      .getMany();
    const stored = new Map(copies.map((copy) => [copy.id, copy]));
    const changed = new Set<string>();
    for await (const subscription of stripe.subscriptions.list({ status: 'all', ...PAGE })) {
      const now = toStoredSubscription(subscription);
      const before = stored.get(subscription.id);
      // The stored one is made a plain object first, since `isDeepStrictEqual` compares classes too.
      const differs = before ? !isDeepStrictEqual(Object.assign({}, before), now) : now.state !== 'ended';
      if (differs) changed.add(now.customerId);
      stored.delete(subscription.id);
    }
    // Stripe no longer knows the rest: the owner deleted the test data, or the key is another account's.
    for (const id of stored.keys())
      await manager.update(StripeSubscription, id, { state: 'ended', renewsAt: null });
    return [...changed].map((customerId) => customerTask('found', customerId));
  }
}

/** A task for each paid invoice, refund and dispute. Its id holds the object's status, so each status is handled once. */
async function paymentTasks(stripe: Stripe, connected: number): Promise<NewTask[]> {
  const found: NewTask[] = [];
  const note = (
    { object, id, status }: Stripe.Invoice | Stripe.Refund | Stripe.Dispute,
    customerId: string | null = null,
  ): void =>
    void found.push({ id: `${id}:${status ?? ''}`, type: 'found', object, objectId: id, customerId });

  const created = { gte: connected - LATE_PAYMENT_SECONDS };
  for await (const invoice of stripe.invoices.list({ status: 'paid', created, ...PAGE })) {
    if ((invoice.status_transitions.paid_at ?? 0) >= connected) note(invoice, idOf(invoice.customer));
  }
  for await (const refund of stripe.refunds.list({ created, ...PAGE })) note(refund);
  for await (const dispute of stripe.disputes.list({ created, ...PAGE })) note(dispute);
  return found;
}
