import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Worker, type Job, type RateLimiterOptions } from 'bullmq';
import { Redis } from 'ioredis';
import { Log } from '../config/log.js';
import { Settings } from '../config/settings.js';
import { Delivery } from './delivery.service.js';
import { Heartbeat } from './heartbeat.service.js';
import { Leases } from './leases.service.js';
import { QUEUE_NAME, reconnectDelay, type MailJob } from './mail-queue.service.js';
import { BATCH, Relay } from './relay.service.js';
import { CONNECTIONS, Smtp } from './smtp.service.js';

/** With the time that requests get, this stays under the 30 seconds that most platforms allow after SIGTERM. */
const FINISH_WITHIN_MS = 15_000;

/** The relay offers again whatever is still queued, so it is woken only when most of a batch is done. */
const REFILL_AFTER = BATCH * 0.8;

/** The sending half of the product: the relay that fills the queue, and the BullMQ worker that empties it. */
@Injectable()
export class MailWorker implements OnModuleDestroy {
  private running?: { worker: Worker<MailJob, string>; redis: Redis };
  private readonly inFlight = new Set<Promise<unknown>>();
  private stopping = false;
  private handled = 0;

  constructor(
    private readonly relay: Relay,
    private readonly delivery: Delivery,
    private readonly leases: Leases,
    private readonly heartbeat: Heartbeat,
    private readonly smtp: Smtp,
    private readonly settings: Settings,
    private readonly log: Log,
  ) {}

  start(): void {
    const redis = new Redis(this.settings.redisUrl, {
      maxRetriesPerRequest: null,
      retryStrategy: reconnectDelay,
    });
    const worker = new Worker<MailJob, string>(QUEUE_NAME, (job) => this.handle(job), {
      connection: redis,
      concurrency: CONNECTIONS,
      limiter: limiterFor(this.settings.mailRate),
      // The row's lease guards against a double send, so a dead worker's jobs can be taken back early.
      lockDuration: 10_000,
      stalledInterval: 5000,
      runRetryDelay: 1000,
    });
    // The relay reports an outage once. These would repeat it at every try to reconnect.
    redis.on('error', () => undefined);
    worker.on('error', (err) => {
      if (redis.status === 'ready') this.log.warn('The mail queue reported an error', { err });
    });
    this.running = { worker, redis };
    this.heartbeat.start();
    this.relay.start();
    this.leases
      .resumePaused()
      .catch((err: unknown) => this.log.warn('Could not resume paused mail', { err }));
  }

  async onModuleDestroy(): Promise<void> {
    if (!this.running) return;
    const { worker, redis } = this.running;
    this.stopping = true;
    this.log.info('The mail worker is stopping', { sending: this.inFlight.size });
    // BullMQ's gentle close waits for Redis without end, so it is used only while Redis answers.
    const closing = worker.close(redis.status !== 'ready').catch(() => undefined);
    await Promise.race([
      Promise.allSettled([closing, this.relay.stop(), ...this.inFlight]),
      sleep(FINISH_WITHIN_MS, undefined, { ref: false }),
    ]);
    redis.disconnect();
    this.smtp.close();
    await this.heartbeat.stop();
  }

  /** What this returns or throws shows on the queue dashboard, so it never quotes the server's answer. */
  private async handle({ data }: Job<MailJob>): Promise<string> {
    if (this.stopping) return 'Left for the next worker';
    if (++this.handled % REFILL_AFTER === 0) this.relay.wake();
    const attempt = this.delivery.attempt(data.id);
    this.inFlight.add(attempt);
    const outcome = await attempt.finally(() => this.inFlight.delete(attempt));
    if (!outcome) return 'Not due';
    this.heartbeat.count(outcome.result);
    if (outcome.result === 'sent') return 'Sent';
    const status = outcome.status ? ` with SMTP status ${outcome.status}` : '';
    throw new Error(`The mail was ${outcome.result}${status}. The mail log has the whole answer.`);
  }
}

/** BullMQ counts in Redis, so the rate holds across all workers. It takes only whole numbers of jobs. */
function limiterFor(perSecond: number | undefined): RateLimiterOptions | undefined {
  if (perSecond === undefined) return undefined;
  const max = Math.max(1, Math.floor(perSecond / 10));
  return { max, duration: Math.ceil((1000 * max) / perSecond) };
}
