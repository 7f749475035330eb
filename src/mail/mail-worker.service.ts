import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { Redis } from 'ioredis';
import pTimeout from 'p-timeout';
import { Log } from '../config/log.js';
import { Settings } from '../config/settings.js';
import { closeWorkerRedis, connectWorkerRedis } from '../database/redis.js';
import { ChannelWorker } from './channel-worker.js';
import { Delivery } from './delivery.service.js';
import { Heartbeat } from './heartbeat.service.js';
import { MailQueue } from './mail-queue.service.js';
import { Channels } from './push-back/channels.service.js';
import { Relay } from './relay.service.js';
import { Smtp } from './smtp.service.js';

/** With the time that requests get, this stays under the 30 seconds that most platforms allow after SIGTERM. */
const FINISH_WITHIN_MS = 15_000;

/** The sending half of the product: the relay that fills the queues, and the workers that empty them. */
@Injectable()
export class MailWorker implements OnModuleDestroy {
  private running?: { workers: ChannelWorker[]; redis: Redis };

  constructor(
    private readonly relay: Relay,
    private readonly delivery: Delivery,
    private readonly channels: Channels,
    private readonly queue: MailQueue,
    private readonly heartbeat: Heartbeat,
    private readonly smtp: Smtp,
    private readonly settings: Settings,
    private readonly log: Log,
  ) {}

  start(): void {
    const { delivery, relay, queue, heartbeat, settings, log } = this;
    const redis = connectWorkerRedis(settings.redisUrl);
    const services = { delivery, relay, queue, heartbeat, settings, log };
    this.running = {
      redis,
      workers: this.channels.all.map((channel) => new ChannelWorker(channel, redis, services)),
    };
    heartbeat.start();
    relay.start();
    this.channels.probeNow().then(
      () => relay.wake(),
      (err: unknown) => log.warn('Could not resume paused mail', { err }),
    );
  }

  async onModuleDestroy(): Promise<void> {
    if (!this.running) return;
    const { workers, redis } = this.running;
    const sending = workers.reduce((sum, { inFlight }) => sum + inFlight.size, 0);
    this.log.info('The mail worker is stopping', { sending });
    await pTimeout(Promise.allSettled([...workers.map((worker) => worker.stop()), this.relay.stop()]), {
      milliseconds: FINISH_WITHIN_MS,
      message: false,
    });
    closeWorkerRedis(redis);
    this.smtp.close();
    await this.heartbeat.stop();
  }
}
