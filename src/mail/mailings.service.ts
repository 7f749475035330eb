import { Injectable } from '@nestjs/common';
import { Any, DataSource, type EntityManager } from 'typeorm';
import type { Progress } from '../../views/components/desk/letters/letter-progress.js';
import type { EmailKind } from '../../views/emails/index.js';
import { MailEvents } from './mail-events.service.js';
import { Mailing } from './mailing.entity.js';
import { canceled, OutboxMail, UNSETTLED, type Feedback, type MailState } from './outbox-mail.entity.js';
import { Outbox } from './outbox.service.js';

export interface Recipient {
  email: string;
  personId: string;
  aboutId: string;
  aboutVersion: number;
  /** Added to the mailing's own. */
  props: object;
}

/** As SQL: the records whose mail of this kind is canceled, but which a worker is sending at this moment. */
export const stillLeaving = (kind: EmailKind): string =>
  `SELECT about_id FROM outbox WHERE state = 'cancelled' AND kind = '${kind}' AND leased_until > now()`;

/** One mail to many people, added in batches. */
@Injectable()
export class Mailings {
  constructor(
    private readonly database: DataSource,
    private readonly outbox: Outbox,
    private readonly events: MailEvents,
  ) {}

  async open(transaction: EntityManager, id: string, props: object): Promise<void> {
    await transaction.insert(Mailing, { id, props });
  }

  /** Gives the number of mails added. A unique key allows each record only one from a mailing. */
  add(transaction: EntityManager, mailingId: string, kind: EmailKind, to: Recipient[]): Promise<number> {
    const mails = to.map(({ email, personId, aboutId: id, aboutVersion: version, props }) => {
      return { mailingId, kind, to: email, personId, about: { id, version }, props };
    });
    return this.outbox.insert(transaction, mails);
  }

  countWaiting(manager: EntityManager, id: string): Promise<number> {
    return manager.countBy(OutboxMail, { mailingId: id, state: 'waiting' });
  }

  /** Cancels what has not left, also the failed mail that an operator could still retry. */
  async stop(transaction: EntityManager, id: string): Promise<void> {
    await this.events.cancel(transaction, { mailingId: id });
  }

  /** Cancels mails that were just retried and must not leave after all. It emits no event. */
  async undoRetry(transaction: EntityManager, mailIds: string[], why: string): Promise<void> {
    await transaction.update(OutboxMail, { id: Any(mailIds) }, { ...canceled(), lastAnswer: why });
  }

  /** Notes that the reader used the unsubscribe link in their copy of this mailing. */
  async markUnsubscribed(transaction: EntityManager, id: string, aboutId: string): Promise<void> {
    await transaction.query(
      `UPDATE outbox SET feedback = 'unsubscribed' WHERE mailing_id = $1 AND about_id = $2 AND feedback IS NULL`,
      [id, aboutId],
    );
  }

  /** What became of a mailing's mails. */
  progress(id: string): Promise<Progress> {
    return this.count(id, 'true');
  }

  /** The same without `sent`, which spares reading a long mailing whole. */
  async unsettled(id: string): Promise<Progress> {
    return { ...(await this.count(id, UNSETTLED)), sent: undefined };
  }

  /**
   * A bounced mail counts only as that. One that drew a complaint or an unsubscribe counts as sent too. One that
   * was canceled in mid-send waits until the server has answered.
   */
  private async count(id: string, condition: string): Promise<Progress> {
    const rows = await this.database.query<{ state: MailState; feedback: Feedback | null; count: number }[]>(
      `SELECT CASE WHEN state = 'cancelled' AND leased_until > now() THEN 'waiting' ELSE state END AS state,
         feedback, count(*)::int
       FROM outbox WHERE mailing_id = $1 AND ${condition} GROUP BY 1, 2`,
      [id],
    );
    const progress: Progress = {};
    for (const { state, feedback, count } of rows) {
      if (feedback) progress[feedback] = (progress[feedback] ?? 0) + count;
      if (feedback !== 'bounced') progress[state] = (progress[state] ?? 0) + count;
    }
    return progress;
  }
}
