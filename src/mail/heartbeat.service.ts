import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { repeat } from '../config/repeat.js';
import { MailQueue } from './mail-queue.service.js';
import { outcomeLabel, type SendResult } from './outcome.js';
import { WorkerStatus } from './worker-status.entity.js';

export const HEARTBEAT_SECONDS = 5;

/** Leaves in Postgres what a web process can't see for itself: that this worker lives, and what it has sent. */
@Injectable()
export class Heartbeat {
  private readonly id = randomUUID();
  private readonly unreported = new Map<SendResult, number>();
  private stopBeating?: () => void;
  private beating = Promise.resolve();

  constructor(
    private readonly database: DataSource,
    private readonly queue: MailQueue,
  ) {}

  start(): void {
    this.stopBeating = repeat(HEARTBEAT_SECONDS * 1000, () => this.beat());
    this.queue.onReady(() => void this.beat());
  }

  count(result: SendResult, tries = 1): void {
    this.unreported.set(result, (this.unreported.get(result) ?? 0) + tries);
  }

  async stop(): Promise<void> {
    this.stopBeating?.();
    await this.beat();
    await this.database.manager.delete(WorkerStatus, this.id).catch(() => undefined);
  }

  /** The relay already logs an outage, and the next beat makes up for a missed one. */
  private beat(): Promise<void> {
    return (this.beating = this.beating.then(() => this.report()).catch(() => undefined));
  }

  private async report(): Promise<void> {
    await this.database.query(
      `INSERT INTO mail_workers (id, seen_at, reaches_redis) VALUES ($1, now(), $2)
       ON CONFLICT (id) DO UPDATE SET seen_at = now(), reaches_redis = $2`,
      [this.id, await this.queue.ping()],
    );
    for (const [result, tries] of [...this.unreported].filter(([, tries]) => tries > 0)) {
      await this.database.query(
        `INSERT INTO mail_outcomes (outcome, total) VALUES ($1, $2)
         ON CONFLICT (outcome) DO UPDATE SET total = mail_outcomes.total + $2`,
        [outcomeLabel(result), tries],
      );
      this.count(result, -tries);
    }
  }
}
