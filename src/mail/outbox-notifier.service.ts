import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import {
  DataSource,
  type EntityManager,
  type EntitySubscriberInterface,
  type QueryRunner,
  type TransactionCommitEvent,
} from 'typeorm';

export const OUTBOX_CHANNEL = 'outbox';
const THROTTLE_MS = 50;

/**
 * Tells every relay, through Postgres, that mail is due. It notifies after the commit and not inside it,
 * because transactions with a NOTIFY commit one at a time. If one is lost, the next poll finds the mail.
 */
@Injectable()
export class OutboxNotifier implements EntitySubscriberInterface, OnModuleDestroy {
  private readonly waiting = new WeakSet<QueryRunner>();
  private throttle?: NodeJS.Timeout;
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

  /** Notifies at once, and then at most once every `THROTTLE_MS`. */
  notify(): void {
    this.notifyAgain = this.throttle !== undefined;
    if (this.notifyAgain) return;
    this.database.query(`NOTIFY ${OUTBOX_CHANNEL}`).catch(() => undefined);
    this.throttle = setTimeout(() => {
      this.throttle = undefined;
      if (this.notifyAgain) this.notify();
    }, THROTTLE_MS);
  }

  onModuleDestroy(): void {
    clearTimeout(this.throttle);
  }
}
