import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { DataSource } from 'typeorm';
import { Clock } from '../../config/clock.js';
import { Schedules } from '../../jobs/schedules.service.js';
import { ReconciliationPages } from './reconciliation-pages.service.js';
import { StripeConnection } from './stripe-connection.entity.js';
import { StripeConnections } from './stripe-connections.service.js';
import { StripeFees } from './stripe-fees.service.js';
import { StripeGateway } from './stripe-gateway.service.js';
import { unlessMissing } from './stripe-objects.js';
import type { Bookmark } from './stripe-task.entity.js';
import { StripeTasks, type NewTask } from './stripe-tasks.service.js';

/** In the order in which they are read. */
const LISTS: Bookmark['list'][] = [
  'subscriptions',
  'unlisted',
  'test-clocks',
  'invoices',
  'gifts',
  'refunds',
  'disputes',
];

/**
 * Reads Stripe's lists, and makes a task of whatever no webhook brought. Each page is a task that adds the next, so
 * a refusal or a crash loses one page. Whatever happened before it began is found. One that is asked for later
 * reads every page for itself, since a shipment's run relies on the time at which it asked.
 */
@Injectable()
export class Reconciliation {
  constructor(
    private readonly database: DataSource,
    private readonly connection: StripeConnections,
    private readonly pages: ReconciliationPages,
    private readonly tasks: StripeTasks,
    private readonly fees: StripeFees,
    private readonly clock: Clock,
    gateway: StripeGateway,
    schedules: Schedules,
  ) {
    schedules.handle('stripe-reconciliation', async () => {
      if (gateway.isOn) await database.transaction((transaction) => tasks.reconcile(transaction));
    });
  }

  async begin(stripe: Stripe): Promise<void> {
    await this.connection.lapseTestMode();
    await this.fees.askForUnknown();
    const { livemode } = await this.connection.current();
    const running = await this.database.query<{ id: string }[]>(
      `SELECT copy.id FROM stripe_subscriptions AS copy JOIN stripe_customers AS customer ON customer.id = customer_id
       WHERE livemode = $1 AND state <> 'ended'`,
      [livemode],
    );
    const unlisted = running.map(({ id }) => id);
    await this.readPage(stripe, {
      beganAt: this.clock.now().toISOString(),
      livemode,
      list: 'subscriptions',
      unlisted,
    });
  }

  async goOn(stripe: Stripe, bookmark: Bookmark): Promise<void> {
    const isSameMode = bookmark.livemode === (await this.connection.current()).livemode;
    // Stripe does not know the last page's end once that is deleted, or the key is another account's.
    if (!isSameMode || (await this.readPage(stripe, bookmark).catch(unlessMissing)) === null)
      await this.begin(stripe);
  }

  private async readPage(stripe: Stripe, bookmark: Bookmark): Promise<void> {
    const { found, after, unlisted = bookmark.unlisted } = await this.pages.read(stripe, bookmark);
    const list = after ? bookmark.list : LISTS[LISTS.indexOf(bookmark.list) + 1];
    const { livemode, beganAt } = bookmark;
    await this.database.transaction(async (transaction) => {
      await this.tasks.add(
        transaction,
        list ? [...found, pageTask({ ...bookmark, list, after, unlisted })] : found,
      );
      if (!list)
        await transaction.update(StripeConnection, { livemode }, { reconciledAt: new Date(beganAt) });
    });
  }
}

const pageTask = (bookmark: Bookmark): NewTask => ({
  id: randomUUID(),
  type: 'reconciliation-page',
  object: 'account',
  objectId: '',
  customerId: null,
  bookmark,
});
