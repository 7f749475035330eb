import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource, In, type EntityManager } from 'typeorm';
import { emails, type EmailKind, type EmailProps } from '../../views/emails/index.js';
import { Settings } from '../config/settings.js';
import { MailEvents } from './mail-events.service.js';
import { OutboxNotifier } from './outbox-notifier.service.js';
import { OutboxMail, type MailState } from './outbox-mail.entity.js';
import { policies, REPEAT_SECONDS } from './policy.js';

export type NewMail = {
  [Kind in EmailKind]: {
    kind: Kind;
    to: string;
    /** Whose it is: it shows on their page, follows their address, and is erased with them. */
    personId: string | null;
    props: EmailProps<Kind>;
    /** The record that the mail's links are signed for, and that it is erased with. */
    about?: { id: string; version?: number };
    /** An operator asked for it, so the recipient's allowance does not hold it back. */
    byOperator?: true;
  };
}[EmailKind];

/** The transactional outbox. Each verb takes the caller's transaction, so a record and its mail commit together. */
@Injectable()
export class Outbox {
  constructor(
    private readonly database: DataSource,
    private readonly settings: Settings,
    private readonly notifier: OutboxNotifier,
    private readonly events: MailEvents,
  ) {}

  async add(transaction: EntityManager, mail: NewMail): Promise<void> {
    const id = randomUUID();
    const { priority, capped } = policies[emails[mail.kind].class];
    const state: MailState = (await this.isAllowed(transaction, mail)) ? 'waiting' : 'withheld';
    await transaction.query(
      `INSERT INTO outbox
         (id, kind, priority, recipient, about_id, about_version, props, message_id, capped, state, person_id, finished_at)
       VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, CASE WHEN $10 = 'withheld' THEN now() END)`,
      [
        id,
        mail.kind,
        priority,
        mail.to,
        mail.about?.id,
        mail.about?.version ?? 0,
        JSON.stringify(mail.props),
        this.messageId(id),
        capped,
        state,
        mail.personId,
      ],
    );
    this.notifier.notifyOnCommit(transaction);
  }

  /** For kinds that have no allowance, such as packages. One statement, however many there are. */
  async addMany(transaction: EntityManager, mails: NewMail[]): Promise<void> {
    const rows = mails.map(({ kind, to, personId, about, props }) => {
      const id = randomUUID();
      const { priority, capped } = policies[emails[kind].class];
      const record = { about_id: about?.id, about_version: about?.version ?? 0, person_id: personId };
      return { id, kind, priority, capped, props, recipient: to, message_id: this.messageId(id), ...record };
    });
    const columns =
      'id, kind, priority, capped, props, recipient, message_id, about_id, about_version, person_id';
    await transaction.query(
      `INSERT INTO outbox (${columns}, state) SELECT ${columns}, 'waiting' FROM jsonb_populate_recordset(NULL::outbox, $1)`,
      [JSON.stringify(rows)],
    );
    this.notifier.notifyOnCommit(transaction);
  }

  /** Adds the mail unless the very same one was added a moment ago, as after a double click. Gives whether it did. */
  async addOnce(transaction: EntityManager, mail: NewMail): Promise<boolean> {
    await lockRecipient(transaction, mail.to);
    const repeats = await transaction.query<unknown[]>(
      `SELECT FROM outbox
       WHERE recipient = $1 AND kind = $2 AND created_at > now() - make_interval(secs => $3)
         AND props = $4 AND about_id IS NOT DISTINCT FROM $5 AND about_version = $6
         AND (state <> 'withheld' OR $7::boolean IS NULL)`,
      [
        mail.to,
        mail.kind,
        REPEAT_SECONDS,
        JSON.stringify(mail.props),
        mail.about?.id,
        mail.about?.version ?? 0,
        mail.byOperator,
      ],
    );
    if (repeats.length > 0) return false;
    await this.add(transaction, mail);
    return true;
  }

  /** Adds a mail that says what an earlier one did, for another address. A letter's copy no longer counts as the letter's. */
  async addAgain(transaction: EntityManager, earlierId: string, to: string): Promise<void> {
    const id = randomUUID();
    await transaction.query(
      `INSERT INTO outbox (id, message_id, recipient, state, kind, priority, person_id, about_id, about_version, props)
       SELECT $2, $3, $4, 'waiting', kind, priority, person_id, about_id, about_version,
         coalesce(mailings.props, '{}') || outbox.props
       FROM outbox LEFT JOIN mailings ON mailings.id = mailing_id WHERE outbox.id = $1`,
      [earlierId, id, this.messageId(id), to],
    );
    this.notifier.notifyOnCommit(transaction);
  }

  /** Stops every unsent mail of these kinds about a record, also those that an operator could still retry. */
  async cancelAbout(transaction: EntityManager, aboutId: string, kinds: EmailKind[]): Promise<void> {
    await this.events.cancel(transaction, { aboutId, kind: In(kinds) });
  }

  /** The mail log's rows about a record, oldest first. */
  about(aboutId: string): Promise<OutboxMail[]> {
    return this.database.manager.find(OutboxMail, { where: { aboutId }, order: { createdAt: 'ASC' } });
  }

  /** The props of a person's newest mail of these kinds that left or waits, while the mail log has it. */
  async lastProps<Kind extends EmailKind>(
    manager: EntityManager,
    personId: string,
    kinds: Kind[],
  ): Promise<EmailProps<Kind> | undefined> {
    const [mail] = await manager.query<{ props: EmailProps<Kind> }[]>(
      `SELECT coalesce(mailings.props, '{}') || outbox.props AS props
       FROM outbox LEFT JOIN mailings ON mailings.id = mailing_id
       WHERE person_id = $1 AND kind = ANY($2) AND state IN ('sent', 'waiting')
       ORDER BY outbox.created_at DESC LIMIT 1`,
      [personId, kinds],
    );
    return mail?.props;
  }

  /** Removes from the mail log all that is about these records. */
  async eraseAbout(transaction: EntityManager, aboutIds: string[]): Promise<void> {
    await transaction.query('DELETE FROM outbox WHERE about_id = ANY($1)', [aboutIds]);
  }

  private messageId(id: string): string {
    return `<${id}@${new URL(this.settings.publicUrl).hostname}>`;
  }

  private async isAllowed(transaction: EntityManager, { kind, to, byOperator }: NewMail): Promise<boolean> {
    const { allowance } = policies[emails[kind].class];
    if (!allowance || byOperator || !this.settings.rateLimits) return true;
    await lockRecipient(transaction, to);
    const [had] = await transaction.query<[{ hour: number; day: number }]>(
      `SELECT count(*) FILTER (WHERE created_at > now() - interval '1 hour')::int AS hour, count(*)::int AS day
       FROM outbox
       WHERE recipient = $1 AND kind = $2 AND created_at > now() - interval '1 day' AND state <> 'withheld'`,
      [to, kind],
    );
    return had.hour < allowance.hour && had.day < allowance.day;
  }
}

/** Makes requests that name one address take turns, so that each counts the mail of those before it. */
async function lockRecipient(transaction: EntityManager, recipient: string): Promise<void> {
  await transaction.query('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [recipient]);
}
