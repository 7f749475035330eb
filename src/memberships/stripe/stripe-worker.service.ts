import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { Log } from '../../config/log.js';
import { LongWork } from '../../jobs/long-work.service.js';
import { CustomerSync } from './customer-sync.service.js';
import { GiftCheckout } from './gift-checkout.service.js';
import { Reconciliation } from './reconciliation.service.js';
import { StripeFailure, StripeGateway } from './stripe-gateway.service.js';
import { idOf, unlessMissing } from './stripe-objects.js';
import type { StripeTask } from './stripe-task.entity.js';
import { STRIPE_WORK, StripeTasks } from './stripe-tasks.service.js';

type FindCustomer = (stripe: Stripe, id: string) => Promise<string | null>;

const customerOfCharge = async (stripe: Stripe, id: string | null): Promise<string | null> =>
  id && idOf((await stripe.charges.retrieve(id)).customer);

/** The kinds of object whose events matter, and how each leads to its customer. */
export const customerFinders = new Map<string, FindCustomer>([
  ['customer', (_, id) => Promise.resolve(id)],
  ['checkout.session', async (stripe, id) => idOf((await stripe.checkout.sessions.retrieve(id)).customer)],
  ['subscription', async (stripe, id) => idOf((await stripe.subscriptions.retrieve(id)).customer)],
  ['invoice', async (stripe, id) => idOf((await stripe.invoices.retrieve(id)).customer)],
  ['charge', customerOfCharge],
  [
    'refund',
    async (stripe, id) => customerOfCharge(stripe, idOf((await stripe.refunds.retrieve(id)).charge)),
  ],
  [
    'dispute',
    async (stripe, id) => customerOfCharge(stripe, idOf((await stripe.disputes.retrieve(id)).charge)),
  ],
]);

/** Does Stripe's tasks one after another, so that an older answer never overwrites a newer one. */
@Injectable()
export class StripeWorker {
  constructor(
    private readonly tasks: StripeTasks,
    private readonly gateway: StripeGateway,
    private readonly sync: CustomerSync,
    private readonly gifts: GiftCheckout,
    private readonly reconciliation: Reconciliation,
    private readonly log: Log,
    longWork: LongWork,
  ) {
    if (gateway.isOn) longWork.register(STRIPE_WORK, () => this.doNext());
  }

  private async doNext(): Promise<boolean> {
    const tasks = await this.tasks.next();
    const [task] = tasks;
    if (!task) return false;
    try {
      await this.gateway.call((stripe) => this.perform(stripe, task));
      await this.tasks.finish(tasks);
    } catch (err) {
      this.log.warn('A task for Stripe failed, and will be tried again', { err, task: task.id });
      await this.tasks.retryLater(tasks, err instanceof StripeFailure ? err.message : 'See the log');
    }
    return true;
  }

  private async perform(stripe: Stripe, task: StripeTask): Promise<void> {
    const { type, object, objectId, customerId, bookmark } = task;
    if (type === 'reconciliation') return this.reconciliation.begin(stripe);
    if (bookmark) return this.reconciliation.goOn(stripe, bookmark);
    const id = customerId ?? (await customerFinders.get(object)?.(stripe, objectId).catch(unlessMissing));
    if (!customerId) await this.tasks.noteCustomer(task, id ?? null);
    if (!id) return this.gifts.sync(stripe, object, objectId);
    const customer = await stripe.customers.retrieve(id).catch(unlessMissing);
    if (customer) await this.sync.run(stripe, customer);
  }
}
