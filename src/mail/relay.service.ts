import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import pg from 'pg';
import { DataSource } from 'typeorm';
import { Log } from '../config/log.js';
import { Settings } from '../config/settings.js';
import { CONNECT_TIMEOUT_MS } from '../database/connection.js';
import { OUTBOX_CHANNEL } from './outbox-notifier.service.js';
import { MailQueue, type DueMail } from './mail-queue.service.js';
import { SENDABLE } from './outbox-mail.entity.js';
import { isInChannel, type Channel } from './push-back/channel.js';
import { Channels } from './push-back/channels.service.js';

export const RELAY_BATCH = 300;
const POLL_MS = 1000;

/** How long sending stops after throttling, so that the server's own rate counter can drain. */
const BRAKE_MS = 250;

/** Offers due outbox rows to the queue: when Postgres notifies it, when the worker runs low, and every second. */
@Injectable()
export class Relay {
  private running?: Promise<void>;
  private stopped = false;
  private woken = false;
  private endWait?: () => void;
  private listener?: pg.Client;
  private failing = false;

  constructor(
    private readonly database: DataSource,
    private readonly queue: MailQueue,
    private readonly channels: Channels,
    private readonly settings: Settings,
    private readonly log: Log,
  ) {}

  start(): void {
    this.queue.onReady(() => this.wake());
    this.running = this.run();
  }

  wake(): void {
    this.woken = true;
    this.endWait?.();
  }

  /** Applies a pace that was just lowered, without waiting for the next pass. That pass makes up for a failure. */
  async brake(channel: Channel): Promise<void> {
    try {
      await this.queue.setPace(channel, (await this.channels.throttleOf(channel)).perSecond);
      await this.queue.suspend(channel, BRAKE_MS);
    } catch {
      this.wake();
    }
  }

  async stop(): Promise<void> {
    this.stopped = true;
    this.wake();
    await this.running;
    await this.listener?.end();
  }

  private async run(): Promise<void> {
    while (!this.stopped) {
      this.woken = false;
      // Without notifications, as behind a pooler that refuses LISTEN, mail still leaves at each poll.
      this.listener ??= this.listen();
      const started = performance.now();
      await this.pass();
      // Under a stream of notifications, this keeps the relay to a fifth of the time, and leaves the rest for sending.
      await sleep(Math.min(4 * (performance.now() - started), POLL_MS / 4));
      await this.nextWake();
    }
  }

  private async pass(): Promise<void> {
    try {
      for (const channel of this.channels.all) await this.offerDue(channel);
      if (this.failing) this.log.info('Mail is reaching the queue again');
      this.failing = false;
    } catch (err) {
      if (!this.failing)
        this.log.warn('Mail waits in the outbox until Postgres and Redis both answer', { err });
      this.failing = true;
    }
  }

  /** The pace is set at every pass, since it climbs with time and Redis may have been emptied. */
  private async offerDue(channel: Channel): Promise<void> {
    const { perSecond, isPaused } = await this.channels.throttleOf(channel);
    await this.queue.setPace(channel, perSecond);
    const due = await this.database.query<DueMail[]>(
      `SELECT id, due_at::text AS "dueAt", kind, priority, refused_at IS NOT NULL AS "wasTried" FROM outbox
       WHERE ${SENDABLE} AND ${isPaused ? 'id = $1' : isInChannel(channel)} ORDER BY priority, created_at LIMIT ${RELAY_BATCH}`,
      isPaused ? [await this.channels.probe(channel)] : [],
    );
    if (due.length > 0) await this.queue.offer(channel, due);
  }

  private async nextWake(): Promise<void> {
    if (this.woken) return;
    await new Promise<void>((resolve) => {
      const poll = setTimeout(resolve, POLL_MS);
      this.endWait = () => {
        clearTimeout(poll);
        resolve();
      };
    });
  }

  /** LISTEN needs a connection to itself. One that fails or is lost is replaced, a poll later. */
  private listen(): pg.Client {
    const listener = new pg.Client({
      connectionString: this.settings.databaseUrl,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      query_timeout: CONNECT_TIMEOUT_MS,
      keepAlive: true,
    });
    const close = (): void => void listener.end();
    listener.on('notification', () => this.wake());
    listener.on('error', close);
    listener.once('end', () => setTimeout(() => (this.listener = undefined), POLL_MS).unref());
    listener
      .connect()
      .then(() => listener.query(`LISTEN ${OUTBOX_CHANNEL}`))
      .then(() => this.wake(), close);
    return listener;
  }
}
