import { Injectable } from '@nestjs/common';
import DataLoader from 'dataloader';
import { DataSource } from 'typeorm';
import { Settings } from '../config/settings.js';
import type { Composable } from './composer.service.js';
import { SENDABLE, type OutboxMail } from './outbox-mail.entity.js';
import { storable, type Outcome } from './outcome.js';
import { PAUSE_SECONDS } from './policy.js';

export interface Leased extends Composable, Pick<OutboxMail, 'id' | 'personId' | 'attempts' | 'capped'> {
  /** When the lease ends, to the microsecond, which tells it from any later lease on the row. */
  lease: string;
}

/** Queries are batched per event-loop turn. */
export const BATCH_PER_TURN = { cache: false, batchScheduleFn: setImmediate };

/** A worker's claim on an outbox row, and giving it up untried. `Attempts` ends the lease of a mail that was tried. */
@Injectable()
export class Leases {
  /** By how much a lease outlasts the longest send. */
  readonly spareSeconds: number;
  private readonly taking = new DataLoader((ids: readonly string[]) => this.takeAll(ids), BATCH_PER_TURN);

  constructor(
    private readonly database: DataSource,
    private readonly settings: Settings,
  ) {
    this.spareSeconds = settings.mailTimeoutSeconds / 4 + 2;
  }

  /** Gives nothing when the row is not for sending now: taken, finished or erased. */
  take(id: string): Promise<Leased | undefined> {
    return this.taking.load(id);
  }

  /** For a mail that has passed its cap but was not tried. */
  async release({ id, lease }: Leased): Promise<void> {
    await this.database.query(
      'UPDATE outbox SET leased_until = NULL, capped = false WHERE id = $1 AND leased_until = $2',
      [id, lease],
    );
  }

  /** Puts off the rest of the kind too, which spares each of them a trip through the queue. */
  async postponeCapped({ id, kind }: Leased, seconds: number): Promise<void> {
    await this.database.query(
      `UPDATE outbox SET hold = 'cap', due_at = now() + make_interval(secs => $3), leased_until = NULL
       WHERE state = 'waiting' AND (id = $1 OR (kind = $2 AND capped AND ${SENDABLE}))`,
      [id, kind, seconds],
    );
  }

  /** Providers lock an account that fails to log in once for every waiting mail. */
  async pauseAllDue({ answer }: Outcome): Promise<void> {
    await this.database.query(
      `UPDATE outbox SET hold = 'settings', last_answer = $1, due_at = now() + make_interval(secs => $2)
       WHERE ${SENDABLE}`,
      [storable(answer), PAUSE_SECONDS],
    );
  }

  /** A worker that has just started may have been given corrected settings, so paused mail is tried at once. */
  async resumePaused(): Promise<void> {
    await this.database.query(
      `UPDATE outbox SET due_at = now() WHERE state = 'waiting' AND hold = 'settings'`,
    );
  }

  private async takeAll(ids: readonly string[]): Promise<(Leased | undefined)[]> {
    // Locked rows are skipped, since waiting could deadlock with an operator's transaction.
    // IS TRUE hides the state from the planner. Its statistics say that hardly any mail waits, so after a
    // letter it would look for each id by reading all of the waiting rows.
    const [rows] = await this.database.query<[Leased[], number]>(
      `UPDATE outbox SET leased_until = now() + make_interval(secs => $2)
       WHERE id = ANY(ARRAY(
         SELECT id FROM outbox WHERE id = ANY($1) AND (${SENDABLE}) IS TRUE FOR UPDATE SKIP LOCKED))
       RETURNING id, kind, recipient, person_id AS "personId", attempts, capped, leased_until::text AS lease,
         coalesce((SELECT props FROM mailings WHERE mailings.id = mailing_id), '{}') || props AS props,
         mailing_id AS "mailingId",
         about_id AS "aboutId", about_version AS "aboutVersion", message_id AS "messageId"`,
      [ids, this.settings.mailTimeoutSeconds + this.spareSeconds],
    );
    // Two jobs can name one row after Redis has been emptied. Only the first gets it.
    return ids.map((id, at) => (ids.indexOf(id) === at ? rows.find((row) => row.id === id) : undefined));
  }
}
