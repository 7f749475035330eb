import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, LessThan, MoreThan, Not, type EntityManager } from 'typeorm';
import { daysAgo, Pruning } from '../../database/pruning.service.js';
import { LongWork } from '../../jobs/long-work.service.js';
import { StripeCustomer } from './stripe-customer.entity.js';
import { StripeGateway } from './stripe-gateway.service.js';
import { StripeTask, type Bookmark } from './stripe-task.entity.js';

export const STRIPE_WORK = 'stripe';
const LONGEST_RETRY_SECONDS = 300;

/** SQL, by the key's mode, for a `task` that it can do. A live customer is unknown to a test key, so their tasks wait. */
export const OF_THIS_MODE = {
  live: 'NOT EXISTS (SELECT FROM stripe_customers WHERE id = task.customer_id AND NOT livemode)',
  test: 'NOT EXISTS (SELECT FROM stripe_customers WHERE id = task.customer_id AND livemode)',
};

export type NewTask = Pick<StripeTask, 'id' | 'type' | 'object' | 'objectId' | 'customerId'> & {
  bookmark?: Bookmark;
  hasNoCustomer?: boolean;
};

export const customerTask = (type: 'change' | 'found', customerId: string): NewTask => ({
  id: randomUUID(),
  type,
  object: 'customer',
  objectId: customerId,
  customerId,
});

/** The queue of what `StripeWorker` has to ask Stripe. A task is tried until it is done. */
@Injectable()
export class StripeTasks {
  constructor(
    private readonly database: DataSource,
    private readonly gateway: StripeGateway,
    private readonly longWork: LongWork,
    pruning: Pruning,
  ) {
    // What the reconciliation found stays, as its record of what it has seen.
    pruning.add('Stripe’s events', () =>
      database.manager.delete(StripeTask, { type: Not('found'), doneAt: LessThan(daysAgo(30)) }),
    );
  }

  /** A task whose id is known already is left out. */
  async add(transaction: EntityManager, tasks: NewTask[]): Promise<void> {
    if (tasks.length === 0) return;
    await transaction.query(
      `INSERT INTO stripe_tasks (id, type, object, object_id, customer_id, bookmark, has_no_customer)
       SELECT id, type, object, "objectId", "customerId", bookmark, "hasNoCustomer" IS TRUE FROM jsonb_to_recordset($1)
         AS given (id text, type text, object text, "objectId" text, "customerId" text, bookmark jsonb, "hasNoCustomer" boolean)
       ON CONFLICT DO NOTHING`,
      [JSON.stringify(tasks)],
    );
    if (this.gateway.isOn) await this.longWork.request(transaction, STRIPE_WORK);
  }

  /** Has a worker bring Stripe and this membership into step. */
  async syncMembership(transaction: EntityManager, membershipId: string): Promise<void> {
    const customers = await transaction.findBy(StripeCustomer, { membershipId });
    await this.add(
      transaction,
      customers.map(({ id }) => customerTask('change', id)),
    );
  }

  reconcile(transaction: EntityManager): Promise<void> {
    const task = {
      id: randomUUID(),
      type: 'reconciliation',
      object: 'account',
      objectId: '',
      customerId: null,
    };
    return this.add(transaction, [task]);
  }

  /** The next task, with the others that it makes needless. What the reconciliation found goes last, as no visitor waits for it. */
  async next(): Promise<StripeTask[]> {
    const { manager } = this.database;
    const task = await manager
      .createQueryBuilder(StripeTask, 'task')
      .where('task.doneAt IS NULL AND task.dueAt <= now()')
      .andWhere(OF_THIS_MODE[this.gateway.livemode ? 'live' : 'test'])
      .orderBy(`task.type = 'found'`)
      .addOrderBy('task.dueAt')
      .limit(1)
      .getOne();
    if (task?.type === 'reconciliation')
      return manager.findBy(StripeTask, { type: task.type, doneAt: IsNull() });
    if (!task?.customerId) return task ? [task] : [];
    return manager.findBy(StripeTask, { customerId: task.customerId, doneAt: IsNull() });
  }

  /** For a task that named no customer, such as a thin event's, once Stripe has said whose it is, or that it is nobody's. */
  async noteCustomer({ id }: StripeTask, customerId: string | null): Promise<void> {
    await this.database.manager.update(StripeTask, id, { customerId, hasNoCustomer: !customerId });
  }

  async finish(tasks: StripeTask[]): Promise<void> {
    const ids = tasks.map(({ id }) => id);
    await this.database.manager.update(StripeTask, ids, {
      doneAt: () => 'now()',
      lastError: null,
      bookmark: null,
    });
  }

  async retryLater(tasks: StripeTask[], lastError: string): Promise<void> {
    const attempts = Math.min(...tasks.map((task) => task.attempts)) + 1;
    const afterSeconds = Math.min(2 ** attempts, LONGEST_RETRY_SECONDS);
    await this.database.transaction(async (transaction) => {
      await transaction.query(
        `UPDATE stripe_tasks SET attempts = $2, last_error = $3, due_at = now() + make_interval(secs => $4)
         WHERE id = ANY($1)`,
        [tasks.map(({ id }) => id), attempts, lastError, afterSeconds],
      );
      await this.longWork.request(transaction, STRIPE_WORK, { afterSeconds });
    });
  }

  /** For the desk: how many tasks keep failing, and one of their errors. */
  async trouble(): Promise<{ count: number; error: string } | null> {
    const [[task], count] = await this.database.manager.findAndCount(StripeTask, {
      where: { doneAt: IsNull(), attempts: MoreThan(1) },
      take: 1,
    });
    return task ? { count, error: task.lastError ?? '' } : null;
  }
}
