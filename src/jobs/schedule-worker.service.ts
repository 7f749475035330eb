import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Queue, Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import { repeat } from '../config/repeat.js';
import { Settings } from '../config/settings.js';
import { closeWorkerRedis, connectWorkerRedis } from '../database/redis.js';
import { Schedules } from './schedules.service.js';

const QUEUE_NAME = 'schedules';
const SCHEDULER = 'run-due';

/** Keeps a BullMQ job scheduler that wakes one of the workers to run whatever is due. */
@Injectable()
export class ScheduleWorker implements OnModuleDestroy {
  private running?: { redis: Redis; worker: Worker; stop: () => void };

  constructor(
    private readonly schedules: Schedules,
    private readonly settings: Settings,
  ) {}

  start(): void {
    this.schedules.requireHandlers();
    // A clock that tests can move may jump at any moment.
    const every = this.settings.clockFile ? 500 : 30_000;
    const redis = connectWorkerRedis(this.settings.redisUrl);
    const queue = new Queue(QUEUE_NAME, {
      connection: redis,
      skipWaitingForReady: true,
      skipVersionCheck: true,
    });
    // The job only starts the runs, so that a slow schedule does not delay the others.
    const worker = new Worker(QUEUE_NAME, () => Promise.resolve(void this.schedules.runDue()), {
      connection: redis,
      runRetryDelay: 1000,
    });
    // The mail relay reports an outage of Redis. Without listeners, a lost connection would end the process.
    const ignore = (): void => undefined;
    queue.on('error', ignore);
    worker.on('error', ignore);

    // Redis may be emptied at any time, and the scheduler goes with it.
    const restoreScheduler = async (): Promise<void> => {
      if (redis.status !== 'ready' || (await queue.getJobScheduler(SCHEDULER))?.every === every) return;
      const opts = { removeOnComplete: true, removeOnFail: true };
      await queue.upsertJobScheduler(SCHEDULER, { every }, { opts });
    };
    redis.on('ready', () => void restoreScheduler().catch(ignore));
    this.running = { redis, worker, stop: repeat(every, restoreScheduler) };
    void this.schedules.runDue();
  }

  onModuleDestroy(): void {
    if (!this.running) return;
    const { redis, worker, stop } = this.running;
    stop();
    // Not awaited, since BullMQ waits without end for a Redis that is down.
    worker.close(true).catch(() => undefined);
    closeWorkerRedis(redis);
  }
}
