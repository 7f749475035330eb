import { setTimeout as sleep } from 'node:timers/promises';
import { Worker, type Job } from 'bullmq';
import type { Redis } from 'ioredis';
import type { Log } from '../config/log.js';
import type { Settings } from '../config/settings.js';
import type { Delivery } from './delivery.service.js';
import type { Heartbeat } from './heartbeat.service.js';
import { limiterFor, type MailJob, type MailQueue } from './mail-queue.service.js';
import type { SendOutcome } from './outcome.js';
import type { Channel } from './push-back/channel.js';
import { ConnectionLimit } from './push-back/connection-limit.js';
import { RELAY_BATCH, type Relay } from './relay.service.js';

/** The relay offers again whatever is still queued, so it is woken only when most of a batch is done. */
const REFILL_AFTER = RELAY_BATCH * 0.8;

/** How long a worker waits when the server allows it no connection, as when other workers hold them all. */
const NO_CONNECTION_MS = 1000;

const PUT_BACK = 'Throttled, and put back';

interface Services {
  delivery: Delivery;
  relay: Relay;
  queue: MailQueue;
  heartbeat: Heartbeat;
  settings: Settings;
  log: Log;
}

/** The BullMQ worker that empties one channel's queue, with as many connections as its server allows. */
export class ChannelWorker {
  readonly inFlight = new Set<Promise<unknown>>();
  private readonly worker: Worker<MailJob, string>;
  private readonly connections: ConnectionLimit;
  private stopping = false;
  private handled = 0;

  constructor(
    private readonly channel: Channel,
    private readonly redis: Redis,
    private readonly services: Services,
  ) {
    const { settings, relay, log } = services;
    this.connections = new ConnectionLimit(settings.smtpConnections);
    this.worker = new Worker<MailJob, string>(channel.name, (job) => this.handle(job), {
      connection: redis,
      concurrency: settings.smtpConnections,
      limiter: settings.mailRate ? limiterFor(settings.mailRate) : undefined,
      // The row's lease guards against a double send, so a dead worker's jobs can be taken back early.
      lockDuration: 10_000,
      stalledInterval: 5000,
      runRetryDelay: 1000,
    });
    // A mail that was put back needs a new job.
    this.worker.on('completed', (_, result) => result === PUT_BACK && relay.wake());
    // The relay reports an outage once. This would repeat it at every try to reconnect.
    this.worker.on('error', (err) => {
      if (redis.status === 'ready') log.warn('The mail queue reported an error', { err });
    });
  }

  /** Resolves once the sends in flight are over. */
  async stop(): Promise<void> {
    this.stopping = true;
    // BullMQ's gentle close waits for Redis without end, so it is used only while Redis answers.
    await Promise.allSettled([this.worker.close(this.redis.status !== 'ready'), ...this.inFlight]);
  }

  /** What this returns or throws shows on the queue dashboard, so it never quotes the server's answer. */
  private async handle({ data }: Job<MailJob>): Promise<string> {
    const { delivery, relay, queue, heartbeat } = this.services;
    if (this.stopping) return 'Left for the next worker';
    if (++this.handled % REFILL_AFTER === 0) relay.wake();
    const attempt = delivery.attempt(data);
    this.inFlight.add(attempt);
    const outcome = await attempt.finally(() => this.inFlight.delete(attempt));
    if (!outcome) {
      await queue.refundRateLimit(this.channel);
      return 'Not due';
    }
    heartbeat.count(outcome.result);
    await this.adaptTo(outcome);
    if (outcome.result === 'sent') return 'Sent';
    if (outcome.result === 'throttled') return PUT_BACK;
    const status = outcome.status ? ` with SMTP status ${outcome.status}` : '';
    throw new Error(`The mail was ${outcome.result}${status}. The mail log has the whole answer.`);
  }

  private async adaptTo({ tooMany }: SendOutcome): Promise<void> {
    const hadOnlyOne = this.connections.current === 1;
    if (tooMany === 'connections') this.connections.cut(this.inFlight.size);
    this.worker.concurrency = this.connections.current;
    if (tooMany === 'connections' && hadOnlyOne) await sleep(NO_CONNECTION_MS);
    if (tooMany === 'mails') await this.services.relay.brake(this.channel);
  }
}
