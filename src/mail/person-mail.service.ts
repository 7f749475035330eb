import { Injectable } from '@nestjs/common';
import { In, Not, type EntityManager } from 'typeorm';
import { emailKinds, emails, type EmailKind } from '../../views/emails/index.js';
import type { LinkSubject } from '../links/links.service.js';
import { OutboxMail, UNSENT } from './outbox-mail.entity.js';

/** As SQL: the people kept for their mail. Mail about only the person, such as a link to their data, does not count. */
export const PEOPLE_WITH_MAIL = 'SELECT person_id FROM outbox WHERE about_id IS DISTINCT FROM person_id';

/** As SQL: the people with any mail that was not canceled, an invitation out of turn included. */
export const PEOPLE_WITH_ANY_MAIL = `SELECT person_id FROM outbox WHERE state <> 'cancelled'`;

export type StoredMail = Pick<
  OutboxMail,
  'kind' | 'recipient' | 'props' | 'state' | 'lastAnswer' | 'createdAt' | 'finishedAt'
>;

/** A mail as its recipient's download shows it. */
export function storedMail(mail: OutboxMail): StoredMail {
  const { kind, recipient, props, state, lastAnswer, createdAt, finishedAt } = mail;
  return { kind, recipient, props, state, lastAnswer, createdAt, finishedAt };
}

interface Addressee {
  id: string;
  email: string;
}

/** Mail that is meant for one mailbox, whichever its person has now. */
export const FOR_ONE_MAILBOX: EmailKind[] = [
  ...emailKinds.filter((kind) => emails[kind].forOldAddress),
  'email-change',
];

/** What other people's mail shows in place of an erased person's address. */
const ERASED = '(erased)';

/** What becomes of a person's mail when they move or are erased. */
@Injectable()
export class PersonMail {
  /** Oldest first. */
  of(manager: EntityManager, personId: string): Promise<OutboxMail[]> {
    return manager.find(OutboxMail, { where: { personId }, order: { createdAt: 'ASC' } });
  }

  /** Each address that their mail went to, but for one that they only asked to move to. */
  async addressesOf(manager: EntityManager, personId: string): Promise<string[]> {
    const mails = await this.of(manager, personId);
    return [
      ...new Set(mails.filter(({ kind }) => kind !== 'email-change').map(({ recipient }) => recipient)),
    ];
  }

  /** Those of these people for whom a mail of these kinds waits, or has reached their present address. */
  async reachedBy(manager: EntityManager, kinds: EmailKind[], personIds: string[]): Promise<Set<string>> {
    const rows = await manager.query<{ id: string }[]>(
      `SELECT people.id FROM outbox JOIN people ON people.id = person_id AND email = recipient
       WHERE person_id = ANY($1) AND kind = ANY($2) AND state IN ('waiting', 'sent')
         AND feedback IS DISTINCT FROM 'bounced'`,
      [personIds, kinds],
    );
    return new Set(rows.map(({ id }) => id));
  }

  async erase(transaction: EntityManager, personId: string): Promise<void> {
    await transaction.delete(OutboxMail, { personId });
  }

  /**
   * Takes an erased person's address off the mail of someone who once had it or asked for it, and leaves them the
   * record. A notice to `OPERATOR_EMAIL` that has not left is the club's own, and still goes.
   */
  async eraseAddress(transaction: EntityManager, email: string): Promise<void> {
    await transaction.delete(OutboxMail, { recipient: email, state: In(UNSENT), kind: In(FOR_ONE_MAILBOX) });
    await transaction.query(
      `UPDATE outbox SET recipient = $2, last_answer = NULL
       WHERE recipient = $1 AND (person_id IS NOT NULL OR state <> ALL($3))`,
      [email, ERASED, UNSENT],
    );
    await transaction.query(
      `UPDATE outbox SET props = props || jsonb_build_object('email', $2::text) WHERE kind = ANY($3) AND props->>'email' = $1`,
      [email, ERASED, FOR_ONE_MAILBOX],
    );
  }

  async eraseCanceled(transaction: EntityManager, personIds: string[], since: Date): Promise<void> {
    await transaction.query(
      `DELETE FROM outbox WHERE person_id = ANY($1) AND state = 'cancelled' AND created_at >= $2`,
      [personIds, since],
    );
  }

  /**
   * Mail that has not been tried to the end follows the person to their new address. What was sent or has failed
   * stays on record under the old one, and a retry readdresses it.
   */
  async move(transaction: EntityManager, from: Addressee, to: Addressee): Promise<void> {
    if (from.id !== to.id) await this.cancelDoubles(transaction, from.id, to.id);
    await transaction.update(
      OutboxMail,
      { personId: from.id, state: In(['waiting', 'withheld']), kind: Not(In(FOR_ONE_MAILBOX)) },
      { recipient: to.email },
    );
    if (from.id !== to.id) await transaction.update(OutboxMail, { personId: from.id }, { personId: to.id });
  }

  /** Makes the mail about one record be about another, or about a new version of it, so that its links will work. */
  async relink(transaction: EntityManager, aboutId: string, { id, version }: LinkSubject): Promise<void> {
    await transaction.query(
      `UPDATE outbox AS mail SET about_id = $2, about_version = $3, copy = copy + coalesce(
         (SELECT max(copy) + 1 FROM outbox WHERE about_id = $2 AND about_id <> $1 AND mailing_id = mail.mailing_id), 0)
       WHERE about_id = $1`,
      [aboutId, id, version],
    );
  }

  /** Cancels the unsent mail of one person that the other has too. It emits no event, since the other's copy stands. */
  private async cancelDoubles(transaction: EntityManager, fromId: string, toId: string): Promise<void> {
    await transaction.query(
      `UPDATE outbox AS mail SET state = 'cancelled', hold = NULL, finished_at = coalesce(finished_at, now()),
         last_answer = coalesce(last_answer, 'Not sent: their other address had it too')
       WHERE person_id = $1 AND state = ANY($3) AND kind <> ALL($4) AND EXISTS (
         SELECT FROM outbox WHERE person_id = $2 AND kind = mail.kind AND (mailing_id = mail.mailing_id
           OR (mail.mailing_id IS NULL AND props = mail.props AND state IN ('waiting', 'sent'))))`,
      [fromId, toId, UNSENT, FOR_ONE_MAILBOX],
    );
  }
}
