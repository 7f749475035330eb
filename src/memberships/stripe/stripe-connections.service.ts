import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Clock } from '../../config/clock.js';
import { lockPeople, lockPerson } from '../../people/locks.js';
import { LedgerRow } from '../ledger/ledger-row.entity.js';
import { Ledger } from '../ledger/ledger.service.js';
import { Openings } from '../ledger/openings.service.js';
import { StripeConnection } from './stripe-connection.entity.js';
import { StripeGateway } from './stripe-gateway.service.js';
import { dateOf, secondsOf } from './stripe-objects.js';
import { StripeTasks } from './stripe-tasks.service.js';

export interface ConnectionStatus {
  livemode: boolean;
  /** The key is a test one, in a club that has had a live one. */
  isMixed: boolean;
  hasWebhook: boolean;
  reconciledAt: Date | null;
  trouble: { count: number; error: string } | null;
}

export const hasBeenLive = async (database: DataSource): Promise<boolean> =>
  (await database.query<unknown[]>('SELECT FROM stripe_connections WHERE livemode')).length > 0;

/** Notes when the club is first given a key, and leaves test mode behind once that key is a live one. */
@Injectable()
export class StripeConnections implements OnApplicationBootstrap {
  constructor(
    private readonly database: DataSource,
    private readonly gateway: StripeGateway,
    private readonly tasks: StripeTasks,
    private readonly ledger: Ledger,
    private readonly openings: Openings,
    private readonly clock: Clock,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    if (!this.gateway.isOn) return;
    await this.database.transaction(async (transaction) => {
      const added = await transaction.query<unknown[]>(
        `INSERT INTO stripe_connections (livemode, connected_at) VALUES ($1, $2)
         ON CONFLICT DO NOTHING RETURNING livemode`,
        // Stripe's times are whole seconds.
        [this.gateway.livemode, dateOf(secondsOf(this.clock.now()))],
      );
      if (added.length > 0) await this.tasks.reconcile(transaction);
    });
    await this.lapseTestMode();
  }

  current(): Promise<StripeConnection> {
    return this.database.manager.findOneByOrFail(StripeConnection, { livemode: this.gateway.livemode });
  }

  /** For the desk. Null while the club has no key. */
  async status(): Promise<ConnectionStatus | null> {
    if (!this.gateway.isOn) return null;
    const { livemode, reconciledAt } = await this.current();
    const isMixed = !livemode && (await hasBeenLive(this.database));
    return {
      livemode,
      isMixed,
      hasWebhook: this.gateway.hasWebhook,
      reconciledAt,
      trouble: await this.tasks.trouble(),
    };
  }

  /** Has a worker reconcile now. Gives false while the club has no key. */
  async reconcileNow(transaction: EntityManager): Promise<boolean> {
    if (this.gateway.isOn) await this.tasks.reconcile(transaction);
    return this.gateway.isOn;
  }

  /** Under a live key, takes back unused test-mode months and forgets test customers. It runs before any package can leave. */
  async lapseTestMode(): Promise<void> {
    if (!this.gateway.livemode) return;
    const paid = await this.database.query<{ id: string; personId: string | null }[]>(
      `SELECT paid.id, person_id AS "personId" FROM ledger AS paid JOIN memberships ON memberships.id = membership_id
       WHERE is_test AND months > 0 AND NOT EXISTS (SELECT FROM ledger WHERE reverses = paid.source)`,
    );
    for (const { id, personId } of paid) {
      await this.database.transaction(async (transaction) => {
        if (personId) await lockPerson(transaction, personId);
        await this.ledger.takeBack(
          transaction,
          await transaction.findOneByOrFail(LedgerRow, { id }),
          'lapse',
        );
      });
    }
    await this.database.transaction((transaction) => this.lapseTestMoves(transaction));
    await this.database.query(`
      DELETE FROM stripe_subscriptions WHERE customer_id IN (SELECT id FROM stripe_customers WHERE NOT livemode);
      DELETE FROM stripe_customers WHERE NOT livemode;
      DELETE FROM payment_reviews WHERE NOT livemode`);
  }

  /** The months of those who were moved in from test mode alone. */
  private async lapseTestMoves(transaction: EntityManager): Promise<void> {
    const moved = await transaction.query<{ membershipId: string; personId: string }[]>(
      `SELECT memberships.id AS "membershipId", person_id AS "personId"
       FROM memberships JOIN stripe_openings ON membership_id = memberships.id
       WHERE memberships.id IN (SELECT membership_id FROM stripe_customers WHERE NOT livemode)
       GROUP BY memberships.id HAVING every(source = 'stripe')`,
    );
    if (moved.length === 0) return;
    await lockPeople(
      transaction,
      moved.map(({ personId }) => personId),
    );
    await this.openings.set(
      transaction,
      moved.map(({ membershipId }) => ({ membershipId, months: 0, cents: 0 })),
    );
  }
}
