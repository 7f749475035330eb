import { Injectable } from '@nestjs/common';
import DataLoader from 'dataloader';
import { DataSource } from 'typeorm';
import { Settings } from '../config/settings.js';
import type { Composable } from './composer.service.js';
import type { MailJob } from './mail-queue.service.js';
import { SENDABLE, type OutboxMail } from './outbox-mail.entity.js';
import { isInChannel } from './push-back/channel.js';
import { Channels } from './push-back/channels.service.js';

export interface Leased
  extends
    Composable,
    Pick<
      OutboxMail,
      'id' | 'personId' | 'priority' | 'attempts' | 'capped' | 'refusal' | 'strikes' | 'createdAt'
    > {
  /** When the lease ends, to the microsecond, which tells it from any later lease on the row. */
  lease: string;
  /** Whether its channel is paused, and waits to see this mail accepted. */
  isProbe: boolean;
}

/** Queries are batched per event-loop turn. */
export const BATCH_PER_TURN = { cache: false, batchScheduleFn: setImmediate };

/** A worker's claim on an outbox row, and giving it up untried. `Attempts` ends the lease of a mail that was tried. */
@Injectable()
export class Leases {
  /** By how much a lease outlasts the longest send. */
  readonly spareSeconds: number;
  private readonly taking = new DataLoader((jobs: readonly MailJob[]) => this.takeAll(jobs), BATCH_PER_TURN);

  constructor(
    private readonly database: DataSource,
    private readonly channels: Channels,
    private readonly settings: Settings,
  ) {
    this.spareSeconds = settings.mailTimeoutSeconds / 4 + 2;
  }

  /** Gives nothing when the row is not for sending now: taken, finished, erased, paused, or put off since the job was made. */
  take(job: MailJob): Promise<Leased | undefined> {
    return this.taking.load(job);
  }

  /** Gives a lease back untried. The mail has been counted against the hourly cap, and is not counted again. */
  async release({ id, lease }: Leased): Promise<void> {
    await this.database.query(
      'UPDATE outbox SET leased_until = NULL, capped = false WHERE id = $1 AND leased_until = $2',
      [id, lease],
    );
  }

  /**
   * For a mail past the hourly cap. It puts off the rest of its kind too, which spares each a trip
   * through the queue. All that wait for one hour fall due at the same instant, so that the oldest leave first.
   */
  async postponeCapped({ id, kind }: Leased, seconds: number): Promise<void> {
    await this.database.query(
      `UPDATE outbox SET hold = 'cap', leased_until = NULL, due_at = coalesce(
         (SELECT due_at FROM outbox WHERE state = 'waiting' AND kind = $2 AND hold = 'cap' AND due_at > now() LIMIT 1),
         now() + make_interval(secs => $3))
       WHERE state = 'waiting' AND (id = $1 OR (kind = $2 AND capped AND ${SENDABLE}))`,
      [id, kind, seconds],
    );
  }

  private async takeAll(jobs: readonly MailJob[]): Promise<(Leased | undefined)[]> {
    const ids = jobs.map(({ id }) => id);
    const paused = this.channels.all
      .map((channel) => `(name = '${channel.name}' AND ${isInChannel(channel)})`)
      .join(' OR ');
    // Locked rows are skipped, since waiting could deadlock with an operator's transaction.
    // IS TRUE hides the state from the planner. Its statistics say that hardly any mail waits, so after a
    // letter it would look for each id by reading all of the waiting rows.
    const [rows] = await this.database.query<[Leased[], number]>(
      `UPDATE outbox SET leased_until = now() + make_interval(secs => $2)
       WHERE id = ANY(ARRAY(
         SELECT id FROM outbox WHERE id = ANY($1::uuid[]) AND (
           ${SENDABLE} AND (id, due_at) IN (SELECT * FROM unnest($1::uuid[], $3::timestamptz[]))
         ) IS TRUE AND NOT EXISTS (
           SELECT FROM mail_channels WHERE paused_at IS NOT NULL AND probe_id IS DISTINCT FROM outbox.id AND (${paused})
         ) FOR UPDATE SKIP LOCKED))
       RETURNING id, kind, recipient, person_id AS "personId", priority, attempts, capped, refusal, strikes,
         leased_until::text AS lease, EXISTS (SELECT FROM mail_channels WHERE probe_id = outbox.id) AS "isProbe",
         coalesce((SELECT props FROM mailings WHERE mailings.id = mailing_id), '{}') || props AS props,
         mailing_id AS "mailingId", created_at AS "createdAt",
         about_id AS "aboutId", about_version AS "aboutVersion", message_id AS "messageId"`,
      [ids, this.settings.mailTimeoutSeconds + this.spareSeconds, jobs.map(({ dueAt }) => dueAt)],
    );
    // Two jobs can name one row, as after Redis has been emptied. Only the first gets it.
    return ids.map((id, at) => (ids.indexOf(id) === at ? rows.find((row) => row.id === id) : undefined));
  }
}
