import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import {
  DataSource,
  type EntityManager,
  type EntitySubscriberInterface,
  type QueryRunner,
  type TransactionCommitEvent,
} from 'typeorm';

export const OUTBOX_CHANNEL = 'outbox';
const QUIET_MS = 50;

/**
 * Tells every relay, through Postgres, that mail is due. It rings after the commit and not inside it,
 * because transactions that hold a NOTIFY commit one at a time. A lost ring only waits for the next poll.
 */
@Injectable()
export class OutboxNotifier implements EntitySubscriberInterface, OnModuleDestroy {
  private readonly waiting = new WeakSet<QueryRunner>();
  private quiet?: NodeJS.Timeout;
  private notifyAgain = false;

  constructor(private readonly database: DataSource) {
    database.subscribers.push(this);
  }

  notifyOnCommit({ queryRunner }: EntityManager): void {
    if (!queryRunner?.isTransactionActive) throw new Error('Mail must be added inside a transaction');
    this.waiting.add(queryRunner);
  }

  afterTransactionCommit({ queryRunner }: TransactionCommitEvent): void {
    if (this.waiting.delete(queryRunner)) this.notify();
  }

  /** Rings at once, and sums up a burst in one more ring. */
  notify(): void {
    this.notifyAgain = this.quiet !== undefined;
    if (this.notifyAgain) return;
    this.database.query(`NOTIFY ${OUTBOX_CHANNEL}`).catch(() => undefined);
    this.quiet = setTimeout(() => {
      this.quiet = undefined;
      if (this.notifyAgain) this.notify();
    }, QUIET_MS);
  }

  onModuleDestroy(): void {
    clearTimeout(this.quiet);
  }
}
