import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Log } from '../config/log.js';
import { Settings } from '../config/settings.js';
import { Counters, type Limit } from '../database/counters.service.js';
import { Composer, type Composable } from './composer.service.js';
import { SENDABLE, type OutboxMail } from './outbox-mail.entity.js';
import type { Outcome } from './outcome.js';
import { MOST_ATTEMPTS, secondsBeforeRetry, SETTINGS_HOLD_SECONDS } from './policy.js';
import { Smtp } from './smtp.service.js';

interface Leased extends Composable, Pick<OutboxMail, 'id' | 'attempts' | 'capped'> {
  /** When the lease ends, to the microsecond, which tells it from any later lease on the row. */
  lease: string;
}

/** One try at one outbox row: lease it, send it, and record what came of it. */
@Injectable()
export class Delivery {
  private readonly hourlyCap: Limit;
  /** By how much a lease outlasts the longest send. */
  private readonly spareSeconds: number;

  constructor(
    private readonly database: DataSource,
    private readonly composer: Composer,
    private readonly smtp: Smtp,
    private readonly settings: Settings,
    private readonly log: Log,
    counters: Counters,
  ) {
    this.hourlyCap = counters.limit('mail-cap', { uses: settings.anonymousMailPerHour, seconds: 3600 });
    this.spareSeconds = settings.mailTimeoutSeconds / 4 + 2;
  }

  /** Gives nothing when the row is not for sending now: taken, finished, erased, or past its kind's cap. */
  async attempt(id: string): Promise<Outcome | undefined> {
    const began = performance.now();
    const mail = await this.lease(id);
    if (!mail) return undefined;
    const wait = mail.capped ? await this.hourlyCap.use(mail.kind) : 0;
    if (wait > 0) {
      await this.holdForCap(mail, wait);
      return undefined;
    }
    // After so slow a start the lease could end in mid-send, and another worker would send the mail too.
    if (performance.now() - began > this.spareSeconds * 1000) return undefined;
    const outcome = await this.send(mail);
    await this.insist(() => this.record(mail, outcome));
    if (outcome.affectsAll) await this.holdAllDue(outcome);
    this.log[outcome.result === 'sent' ? 'info' : 'warn'](`Mail ${outcome.result}`, {
      mail: id,
      kind: mail.kind,
      status: outcome.status,
    });
    return outcome;
  }

  /** A worker that has just started may have been given mended settings, so held mail need not wait its turn. */
  async liftSettingsHolds(): Promise<void> {
    await this.database.query(
      `UPDATE outbox SET due_at = now() WHERE state = 'waiting' AND hold = 'settings'`,
    );
  }

  private async lease(id: string): Promise<Leased | undefined> {
    const [rows] = await this.database.query<[Leased[], number]>(
      `UPDATE outbox SET leased_until = now() + make_interval(secs => $2)
       WHERE id = $1 AND ${SENDABLE}
       RETURNING id, kind, recipient, attempts, capped, leased_until::text AS lease,
         coalesce((SELECT props FROM mailings WHERE mailings.id = mailing_id), props) AS props,
         about_id AS "aboutId", about_version AS "aboutVersion", message_id AS "messageId"`,
      [id, this.settings.mailTimeoutSeconds + this.spareSeconds],
    );
    return rows[0];
  }

  private async send(mail: Leased): Promise<Outcome> {
    try {
      return await this.smtp.send(this.composer.compose(mail));
    } catch (error) {
      // Deferred, not refused: during an upgrade, another worker may know a kind that this one does not.
      this.log.error('Could not compose a mail', error, { mail: mail.id, kind: mail.kind });
      return { result: 'deferred', answer: `The mail could not be composed: ${String(error)}` };
    }
  }

  private async record(mail: Leased, { result, answer }: Outcome): Promise<void> {
    const attempts = mail.attempts + (result === 'held' ? 0 : 1);
    const givenUp = result === 'refused' || (result === 'deferred' && attempts >= MOST_ATTEMPTS);
    const finalState = result === 'sent' ? 'sent' : givenUp ? 'failed' : null;
    const wait = result === 'held' ? SETTINGS_HOLD_SECONDS : secondsBeforeRetry(attempts);
    // A mail that was cancelled during the try stays cancelled, unless it did go out.
    // Once the lease has passed to another worker, only the news that it went out still counts.
    await this.database.query(
      `UPDATE outbox SET
         state = CASE WHEN state = 'waiting' OR $2 = 'sent' THEN coalesce($2, state) ELSE state END,
         finished_at = CASE WHEN $2 IS NULL THEN finished_at ELSE now() END,
         due_at = now() + make_interval(secs => $3),
         attempts = $4, last_answer = $5, hold = $6, capped = false, leased_until = NULL
       WHERE id = $1 AND (leased_until = $7 OR $2 = 'sent')`,
      [
        mail.id,
        finalState,
        finalState ? 0 : wait,
        attempts,
        storable(answer),
        result === 'held' ? 'settings' : null,
        mail.lease,
      ],
    );
  }

  /** Once SMTP has answered, sending again would make a duplicate. So only the write is repeated. */
  private async insist(write: () => Promise<void>): Promise<void> {
    for (let tries = 1; ; tries++) {
      try {
        await write();
        return;
      } catch (err) {
        if (!this.database.isInitialized) throw err;
        if (tries === 1) this.log.warn('Waiting for Postgres to record what became of a mail', { err });
        await sleep(Math.min(tries * 100, 1000));
      }
    }
  }

  /** Puts off the rest of the kind too, which spares each of them a trip through the queue. */
  private async holdForCap({ id, kind }: Leased, seconds: number): Promise<void> {
    await this.database.query(
      `UPDATE outbox SET hold = 'cap', due_at = now() + make_interval(secs => $3), leased_until = NULL
       WHERE state = 'waiting' AND (id = $1 OR (kind = $2 AND capped AND ${SENDABLE}))`,
      [id, kind, seconds],
    );
  }

  /** Providers lock an account that fails to log in once for every waiting mail. */
  private async holdAllDue({ answer }: Outcome): Promise<void> {
    await this.database.query(
      `UPDATE outbox SET hold = 'settings', last_answer = $1, due_at = now() + make_interval(secs => $2)
       WHERE ${SENDABLE}`,
      [storable(answer), SETTINGS_HOLD_SECONDS],
    );
  }
}

/** A server may answer anything, and Postgres refuses a NUL. */
const storable = (answer: string): string => answer.replaceAll('\0', '').slice(0, 1000);
