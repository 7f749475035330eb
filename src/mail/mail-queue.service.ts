import { once } from 'node:events';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Queue, type RateLimiterOptions } from 'bullmq';
import type { Redis } from 'ioredis';
import { retentionDays } from '../club/retention.js';
import { Settings } from '../config/settings.js';
import { connectProducerRedis } from '../database/redis.js';
import type { OutboxMail } from './outbox-mail.entity.js';
import { channelsOf, type Channel, type ChannelName } from './push-back/channel.js';

/** A job only points to its row, so Redis holds no address and nothing that can't be rebuilt. */
export interface MailJob {
  id: string;
  /** The row's `due_at` when it was offered. Once that changes the job is void, or its mail could jump the line. */
  dueAt: string;
}

export type DueMail = MailJob & Pick<OutboxMail, 'kind' | 'priority'> & { wasTried: boolean };

const KEPT_JOBS = { age: retentionDays.finishedJob * 86_400, count: 1000 };

/** BullMQ counts in Redis, so the rate holds across all workers. It takes only whole numbers of jobs. */
export function limiterFor(perSecond: number): RateLimiterOptions {
  const max = Math.max(1, Math.floor(perSecond / 10));
  return { max, duration: Math.ceil((1000 * max) / perSecond) };
}

/** The producer's side of the BullMQ queues, one a channel. It connects on first use, and fails fast. */
@Injectable()
export class MailQueue implements OnApplicationShutdown {
  private connection?: Redis;
  private readonly queues = new Map<ChannelName, Queue<MailJob>>();
  private readonly paces = new Map<ChannelName, number>();

  constructor(private readonly settings: Settings) {}

  /** The queue for mail, and then the one for letters if they have a server of their own. */
  get all(): Queue<MailJob>[] {
    return channelsOf(this.settings).map(({ name }) => this.named(name));
  }

  /** Calls `listener` each time Redis becomes reachable. */
  onReady(listener: () => void): void {
    this.redis.on('ready', listener);
  }

  /** Whether Redis answers now. An open socket does not show that. */
  ping(): Promise<boolean> {
    return this.redis.ping().then(Boolean, () => false);
  }

  /** The same, after giving a connection that is under way a moment to be made. */
  async answers(): Promise<boolean> {
    if (!this.settings.redisUrl) return false;
    if (this.redis.status !== 'ready')
      await once(this.redis, 'ready', { signal: AbortSignal.timeout(2000) }).catch(() => undefined);
    return this.ping();
  }

  /** Offering a row that is already on the queue changes nothing. A retry goes ahead of the rest of its priority. */
  async offer({ name }: Channel, rows: DueMail[]): Promise<void> {
    await this.named(name).addBulk(
      rows.map(({ id, dueAt, kind, priority, wasTried }) => ({
        name: kind,
        data: { id, dueAt },
        opts: { priority: 2 * priority - Number(wasTried), deduplication: { id: `${id} ${dueAt}` } },
      })),
    );
  }

  /** Sets the rate limit of all workers. MAIL_RATE stays the ceiling, since each worker falls back on it. */
  async setPace({ name }: Channel, perSecond: number): Promise<void> {
    const ceiling = this.settings.mailRate ?? Infinity;
    this.paces.set(name, Math.min(perSecond, ceiling));
    if (perSecond >= ceiling) {
      await this.named(name).removeGlobalRateLimit();
    } else {
      const { max, duration } = limiterFor(perSecond);
      await this.named(name).setGlobalRateLimit(max, duration);
    }
  }

  /** No worker takes a job for this long. It needs a pace to have been set. */
  async suspend({ name }: Channel, milliseconds: number): Promise<void> {
    await this.named(name).rateLimit(milliseconds);
  }

  /** For a job that sent nothing. Otherwise, at a slow pace, a stopped letter's jobs would delay mail for minutes. */
  async refundRateLimit({ name }: Channel): Promise<void> {
    if (limiterFor(this.paces.get(name) ?? Infinity).max === 1)
      await this.named(name)
        .removeRateLimitKey()
        .catch(() => undefined);
  }

  async pruneFinishedJobs(): Promise<void> {
    if (!(await this.answers())) return;
    for (const queue of this.all) {
      await queue.clean(KEPT_JOBS.age * 1000, 0, 'completed');
      await queue.clean(KEPT_JOBS.age * 1000, 0, 'failed');
    }
  }

  onApplicationShutdown(): void {
    this.connection?.disconnect();
  }

  private get redis(): Redis {
    if (!this.settings.redisUrl) throw new Error('REDIS_URL is not set');
    return (this.connection ??= connectProducerRedis(this.settings.redisUrl));
  }

  private named(name: ChannelName): Queue<MailJob> {
    const known = this.queues.get(name);
    if (known) return known;
    const queue = new Queue<MailJob>(name, {
      connection: this.redis,
      skipWaitingForReady: true,
      skipVersionCheck: true,
      skipMetasUpdate: true,
      defaultJobOptions: { attempts: 1, removeOnComplete: KEPT_JOBS, removeOnFail: KEPT_JOBS },
    });
    // Callers see each failure themselves. Without a listener, a lost connection would end the process.
    queue.on('error', () => undefined);
    this.queues.set(name, queue);
    return queue;
  }
}
