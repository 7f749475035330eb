import { Injectable } from '@nestjs/common';
import DataLoader from 'dataloader';
import { DataSource, type EntityManager } from 'typeorm';
import { Settings } from '../config/settings.js';
import type { Composable } from './composer.service.js';
import { deleteFinishedFarewell, isFarewell } from './farewells.js';
import { SENDABLE, type OutboxMail } from './outbox-mail.entity.js';
import type { Outcome } from './outcome.js';
import { MOST_ATTEMPTS, secondsBeforeRetry, PAUSE_SECONDS } from './policy.js';

export interface Leased extends Composable, Pick<OutboxMail, 'id' | 'attempts' | 'capped'> {
  /** When the lease ends, to the microsecond, which tells it from any later lease on the row. */
  lease: string;
}

type Sent = Pick<OutboxMail, 'id' | 'attempts'> & { answer: string };

/** Writes are batched per event-loop turn. */
const BATCH_PER_TURN = { cache: false, batchScheduleFn: setImmediate };

/**
 * A worker's writes to the outbox: the lease on a row, and each way in which one ends.
 * A batched statement skips the rows that are locked, since waiting could deadlock with an operator's.
 */
@Injectable()
export class Leases {
  /** By how much a lease outlasts the longest send. */
  readonly spareSeconds: number;
  private readonly taking = new DataLoader((ids: readonly string[]) => this.takeAll(ids), BATCH_PER_TURN);
  private readonly marking = new DataLoader(
    (mails: readonly Sent[]) => markSent(this.database.manager, mails, 'SKIP LOCKED'),
    BATCH_PER_TURN,
  );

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

  /** Safe to repeat. */
  async record(mail: Leased, outcome: Outcome): Promise<void> {
    const sent = { id: mail.id, attempts: mail.attempts + 1, answer: storable(outcome.answer) };
    const { manager } = this.database;
    if (isFarewell(mail.kind)) {
      return manager.transaction(async (transaction) => {
        await (outcome.result === 'sent'
          ? markSent(transaction, [sent])
          : markUnsent(transaction, mail, outcome));
        await deleteFinishedFarewell(transaction, mail.id);
      });
    }
    if (outcome.result !== 'sent') return markUnsent(manager, mail, outcome);
    if (!(await this.marking.load(sent))) await markSent(manager, [sent]);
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
    // IS TRUE hides the state from the planner. Its statistics say that hardly any mail waits, so after a
    // letter it would look for each id by reading all of the waiting rows.
    const [rows] = await this.database.query<[Leased[], number]>(
      `UPDATE outbox SET leased_until = now() + make_interval(secs => $2)
       WHERE id = ANY(ARRAY(
         SELECT id FROM outbox WHERE id = ANY($1) AND (${SENDABLE}) IS TRUE FOR UPDATE SKIP LOCKED))
       RETURNING id, kind, recipient, attempts, capped, leased_until::text AS lease,
         coalesce((SELECT props FROM mailings WHERE mailings.id = mailing_id), props) AS props,
         about_id AS "aboutId", about_version AS "aboutVersion", message_id AS "messageId"`,
      [ids, this.settings.mailTimeoutSeconds + this.spareSeconds],
    );
    // Two jobs can name one row after Redis has been emptied. Only the first gets it.
    return ids.map((id, at) => (ids.indexOf(id) === at ? rows.find((row) => row.id === id) : undefined));
  }
}

/** That a mail went out counts even if it was cancelled meanwhile, or its lease has passed to another worker. */
async function markSent(
  manager: EntityManager,
  mails: readonly Sent[],
  ifLocked: 'SKIP LOCKED' | '' = '',
): Promise<boolean[]> {
  const [rows] = await manager.query<[Pick<OutboxMail, 'id'>[], number]>(
    `UPDATE outbox SET state = 'sent', finished_at = now(), due_at = now(), hold = NULL, capped = false,
         attempts = ($2::int[])[array_position($1::uuid[], id)],
         last_answer = ($3::text[])[array_position($1::uuid[], id)], leased_until = NULL
       WHERE id = ANY(ARRAY(SELECT id FROM outbox WHERE id = ANY($1::uuid[]) FOR UPDATE ${ifLocked}))
       RETURNING id`,
    [mails.map(({ id }) => id), mails.map(({ attempts }) => attempts), mails.map(({ answer }) => answer)],
  );
  return mails.map(({ id }) => rows.some((row) => row.id === id));
}

/** A mail that was cancelled during the try stays cancelled. */
async function markUnsent(manager: EntityManager, mail: Leased, { result, answer }: Outcome): Promise<void> {
  const attempts = mail.attempts + (result === 'paused' ? 0 : 1);
  const givenUp = result === 'refused' || (result === 'deferred' && attempts >= MOST_ATTEMPTS);
  const wait = result === 'paused' ? PAUSE_SECONDS : secondsBeforeRetry(attempts);
  await manager.query(
    `UPDATE outbox SET
         state = CASE WHEN $2 AND state = 'waiting' THEN 'failed' ELSE state END,
         finished_at = CASE WHEN $2 THEN now() ELSE finished_at END,
         due_at = now() + make_interval(secs => $3),
         attempts = $4, last_answer = $5, hold = $6, capped = false, leased_until = NULL
       WHERE id = $1 AND leased_until = $7`,
    [
      mail.id,
      givenUp,
      givenUp ? 0 : wait,
      attempts,
      storable(answer),
      result === 'paused' ? 'settings' : null,
      mail.lease,
    ],
  );
}

/** A server may answer anything, and Postgres refuses a NUL. */
const storable = (answer: string): string => answer.replaceAll('\0', '').slice(0, 1000);
