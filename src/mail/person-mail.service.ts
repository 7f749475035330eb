import { Injectable } from '@nestjs/common';
import { In, Not, type EntityManager } from 'typeorm';
import { emailKinds, emails, type EmailKind } from '../../views/emails/index.js';
import type { LinkSubject } from '../links/links.service.js';
import { OutboxMail, UNSENT } from './outbox-mail.entity.js';

/** As SQL: the people kept for their mail. Mail about only the person, such as a link to their data, does not count. */
export const PEOPLE_WITH_MAIL = 'SELECT person_id FROM outbox WHERE about_id IS DISTINCT FROM person_id';

/** As SQL: the people with any mail, an invitation out of turn included. */
export const PEOPLE_WITH_ANY_MAIL = 'SELECT person_id FROM outbox';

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

const FOR_OLD_ADDRESS = emailKinds.filter((kind) => emails[kind].forOldAddress);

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

  async erase(transaction: EntityManager, personId: string): Promise<void> {
    await transaction.delete(OutboxMail, { personId });
  }

  /** All mail to an address, whoever it belongs to. */
  async eraseTo(transaction: EntityManager, recipient: string): Promise<void> {
    await transaction.delete(OutboxMail, { recipient });
  }

  /** Other people's mail of one kind that names the address in its `email` prop. */
  async eraseNaming(transaction: EntityManager, kind: EmailKind, email: string): Promise<void> {
    await transaction.query(`DELETE FROM outbox WHERE kind = $1 AND props->>'email' = $2`, [kind, email]);
  }

  /** Mail that has not left follows the person to their new address. */
  async move(transaction: EntityManager, from: Addressee, to: Addressee): Promise<void> {
    await transaction.update(
      OutboxMail,
      { personId: from.id, recipient: from.email, state: In(UNSENT), kind: Not(In(FOR_OLD_ADDRESS)) },
      { recipient: to.email },
    );
    if (from.id !== to.id) await transaction.update(OutboxMail, { personId: from.id }, { personId: to.id });
  }

  /**
   * Makes the mail about one record be about another, or about a new version of it, so that what has not
   * left carries working links. Where both records have a mail from one mailing, the first one's is deleted.
   */
  async relink(transaction: EntityManager, aboutId: string, { id, version }: LinkSubject): Promise<void> {
    await transaction.query(
      `DELETE FROM outbox WHERE about_id = $1 AND about_id <> $2
         AND mailing_id IN (SELECT mailing_id FROM outbox WHERE about_id = $2)`,
      [aboutId, id],
    );
    await transaction.update(OutboxMail, { aboutId }, { aboutId: id, aboutVersion: version });
  }
}
