import { Injectable } from '@nestjs/common';
import DataLoader from 'dataloader';
import { DataSource, type EntityManager } from 'typeorm';
import { BATCH_PER_TURN, type Leased } from './leases.service.js';
import { lockWithPeople, MailEvents, type Changes } from './mail-events.service.js';
import { canceled, OutboxMail } from './outbox-mail.entity.js';
import { storableText } from './outcome.js';
import type { SendVerdict } from './push-back/verdict.js';

type Sent = Pick<OutboxMail, 'id' | 'attempts'> & { answer: string };

/** Writes what became of a leased mail, and ends its lease. Each verb is safe to repeat. */
@Injectable()
export class Attempts {
  /** The batch skips the rows that are locked, since waiting could deadlock with an operator's transaction. */
  private readonly marking = new DataLoader(
    (mails: readonly Sent[]) => markSent(this.database.manager, mails, 'SKIP LOCKED'),
    BATCH_PER_TURN,
  );

  constructor(
    private readonly database: DataSource,
    private readonly events: MailEvents,
  ) {}

  /** That a mail went out counts even if it was canceled meanwhile, or its lease has passed to another worker. */
  async recordSent({ id, kind, attempts }: Leased, answer: string): Promise<void> {
    const sent = { id, attempts: attempts + 1, answer: storableText(answer) };
    if (!this.events.hasListener(['sent', 'bounced', 'complained'], kind)) {
      if (!(await this.marking.load(sent))) await markSent(this.database.manager, [sent]);
      return;
    }
    await this.database.transaction(async (transaction) => {
      const [mail] = await lockWithPeople(transaction, { id });
      if (!mail || mail.state === 'sent') return;
      await markSent(transaction, [sent]);
      await this.events.emit(transaction, 'sent', [mail]);
      mail.state = 'sent';
      // The provider's report can come before this record.
      if (mail.feedback === 'bounced' || mail.feedback === 'complained')
        await this.events.emit(transaction, mail.feedback, [mail]);
    });
  }

  async recordUnsent(
    transaction: EntityManager,
    mail: Leased,
    { result, waitSeconds }: SendVerdict,
    details: Partial<OutboxMail> & { lastAnswer: string },
  ): Promise<void> {
    const changes: Changes = {
      ...details,
      lastAnswer: storableText(details.lastAnswer),
      refusedAt: () => 'clock_timestamp()',
      attempts: mail.attempts + Number(result === 'refused' || result === 'deferred'),
      hold: result === 'paused' ? 'settings' : null,
      ...(result === 'refused' && failed()),
    };
    await this.endLease(transaction, mail, changes, waitSeconds);
  }

  /** For a mail that must not be tried at all. */
  recordStopped(mail: Leased, state: 'failed' | 'cancelled', why: string): Promise<void> {
    return this.database.transaction((transaction) =>
      this.endLease(transaction, mail, { ...(state === 'failed' ? failed() : canceled()), lastAnswer: why }),
    );
  }

  /** A mail that was canceled during the try stays as it is. */
  private async endLease(
    transaction: EntityManager,
    { id, lease }: Leased,
    changes: Changes,
    waitSeconds = 0,
  ): Promise<void> {
    const [mail] = await lockWithPeople(transaction, { id });
    const [, ended] = await transaction.query<[[], number]>(
      `UPDATE outbox SET leased_until = NULL, capped = false, due_at = now() + make_interval(secs => $3)
       WHERE id = $1 AND leased_until = $2`,
      [id, lease, waitSeconds],
    );
    if (!ended || mail?.state !== 'waiting') return;
    await transaction.update(OutboxMail, id, changes);
    if (changes.state === 'failed' || changes.state === 'cancelled')
      await this.events.emit(transaction, changes.state, [mail]);
  }
}

const failed = (): Partial<OutboxMail> => ({ state: 'failed', hold: null, finishedAt: new Date() });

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
