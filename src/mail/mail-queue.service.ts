import { once } from 'node:events';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Queue } from 'bullmq';
import { Redis } from 'ioredis';
import { retentionDays } from '../club/retention.js';
import { Settings } from '../config/settings.js';
import type { OutboxMail } from './outbox-mail.entity.js';

export const QUEUE_NAME = 'mail';

/** A job carries only its row's id, so Redis holds no address and nothing that can't be rebuilt. */
export interface MailJob {
  id: string;
}

export const reconnectDelay = (tries: number): number => Math.min(tries * 100, 1000);

const KEPT_JOBS = { age: retentionDays.finishedJob * 86_400, count: 1000 };

/** The producer's side of the BullMQ queue. It connects on first use, and fails fast while Redis is down. */
@Injectable()
export class MailQueue implements OnApplicationShutdown {
  private open?: { redis: Redis; queue: Queue<MailJob> };

  constructor(private readonly settings: Settings) {}

  get queue(): Queue<MailJob> {
    return this.connection.queue;
  }

  /** Calls `listener` each time Redis becomes reachable. */
  onReady(listener: () => void): void {
    this.connection.redis.on('ready', listener);
  }

  get isReady(): boolean {
    return this.connection.redis.status === 'ready';
  }

  /** Whether Redis can be reached, after giving a connection that is under way a moment to be made. */
  async answers(): Promise<boolean> {
    if (!this.settings.redisUrl) return false;
    if (!this.isReady)
      await once(this.connection.redis, 'ready', { signal: AbortSignal.timeout(2000) }).catch(
        () => undefined,
      );
    return this.isReady;
  }

  /** Offering a row that is already on the queue changes nothing. */
  async offer(rows: Pick<OutboxMail, 'id' | 'kind' | 'priority'>[]): Promise<void> {
    await this.queue.addBulk(
      rows.map(({ id, kind, priority }) => ({
        name: kind,
        data: { id },
        opts: { priority, deduplication: { id } },
      })),
    );
  }

  async pruneFinishedJobs(): Promise<void> {
    if (!(await this.answers())) return;
    await this.queue.clean(KEPT_JOBS.age * 1000, 0, 'completed');
    await this.queue.clean(KEPT_JOBS.age * 1000, 0, 'failed');
  }

  onApplicationShutdown(): void {
    this.open?.redis.disconnect();
  }

  private get connection(): { redis: Redis; queue: Queue<MailJob> } {
    if (this.open) return this.open;
    if (!this.settings.redisUrl) throw new Error('REDIS_URL is not set');
    const redis = new Redis(this.settings.redisUrl, {
      enableOfflineQueue: false,
      maxRetriesPerRequest: 0,
      commandTimeout: 10_000,
      retryStrategy: reconnectDelay,
    });
    const queue = new Queue<MailJob>(QUEUE_NAME, {
      connection: redis,
      skipWaitingForReady: true,
      skipVersionCheck: true,
      skipMetasUpdate: true,
      defaultJobOptions: { attempts: 1, removeOnComplete: KEPT_JOBS, removeOnFail: KEPT_JOBS },
    });
    // Callers see each failure themselves. Without listeners, a lost connection would end the process.
    redis.on('error', () => undefined);
    queue.on('error', () => undefined);
    return (this.open = { redis, queue });
  }
}
