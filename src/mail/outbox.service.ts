import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource, In, type EntityManager } from 'typeorm';
import { emails, type EmailKind, type EmailProps } from '../../views/emails/index.js';
import { Settings } from '../config/settings.js';
import { beforeHold } from '../database/restores/restore.entity.js';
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
    /**
     * When it fell due, for a mail that the club would write again after a restore. If that was before the hold, it
     * may have left already. It is then dated back, and so waits like the mail that was in the backup.
     */
    dueSince?: Date;
  };
}[EmailKind];

/** A mail whose props are not checked against its kind: a mailing holds them, or they were stored. */
type AnyMail = Omit<NewMail, 'props'> & { props: object; mailingId?: string };

const COLUMNS = `id, kind, priority, capped, props, state, recipient, message_id, mailing_id, person_id, about_id, about_version`;

/** The transactional outbox. Each verb takes the caller's transaction, so a record and its mail commit together. */
@Injectable()
export class Outbox {
  constructor(
    private readonly database: DataSource,
    private readonly settings: Settings,
    private readonly notifier: OutboxNotifier,
    private readonly events: MailEvents,
  ) {}

  async add(transaction: EntityManager, mails: NewMail | NewMail[]): Promise<void> {
    await this.insert(transaction, [mails].flat());
  }

  /** The one statement that writes mail, however many there are. Gives how many were new: a mailing reaches a record once. */
  async insert(transaction: EntityManager, mails: AnyMail[]): Promise<number> {
    const host = new URL(this.settings.publicUrl).hostname;
    const rows: object[] = [];
    for (const mail of mails) {
      const { kind, to, personId, props, about } = mail;
      const id = randomUUID();
      const { priority, capped } = policies[emails[kind].class];
      const state: MailState = (await this.isAllowed(transaction, mail)) ? 'waiting' : 'withheld';
      const envelope = { recipient: to, message_id: `<${id}@${host}>`, mailing_id: mail.mailingId };
      const record = { person_id: personId, about_id: about?.id, about_version: about?.version ?? 0 };
      rows.push({
        id,
        kind,
        priority,
        capped,
        props,
        state,
        ...envelope,
        ...record,
        created_at: mail.dueSince,
      });
    }
    const added = await transaction.query<unknown[]>(
      `INSERT INTO outbox (${COLUMNS}, finished_at, created_at)
       SELECT ${COLUMNS}, CASE WHEN state = 'withheld' THEN now() END,
         coalesce(CASE WHEN created_at IS NOT NULL THEN ${beforeHold('created_at')} END, clock_timestamp())
       FROM jsonb_populate_recordset(NULL::outbox, $1)
       ON CONFLICT DO NOTHING RETURNING 1`,
      [JSON.stringify(rows)],
    );
    this.notifier.notifyOnCommit(transaction);
    return added.length;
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
    const copies = await transaction.query<AnyMail[]>(
      `SELECT kind, $2::text AS "to", person_id AS "personId", coalesce(mailings.props, '{}') || outbox.props AS props,
         json_build_object('id', about_id, 'version', about_version) AS about
       FROM outbox LEFT JOIN mailings ON mailings.id = mailing_id WHERE outbox.id = $1`,
      [earlierId, to],
    );
    await this.insert(transaction, copies);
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

  private async isAllowed(transaction: EntityManager, { kind, to, byOperator }: AnyMail): Promise<boolean> {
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
