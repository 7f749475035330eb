import { Injectable } from '@nestjs/common';
import { DataSource, In, type EntityManager, type FindOptionsWhere, type SelectQueryBuilder } from 'typeorm';
import type { EmailKind } from '../../views/emails/index.js';
import { Hold } from '../database/restores/hold.service.js';
import { withoutBlanks, search } from '../database/search.js';
import { DoNotMail, type ListingReason } from './do-not-mail/do-not-mail.service.js';
import { MailEvents } from './mail-events.service.js';
import { notSentAgain } from './not-sent-again.js';
import { OutboxNotifier } from './outbox-notifier.service.js';
import { canceled, OutboxMail, UNSENT, type Feedback, type MailState } from './outbox-mail.entity.js';
import { Outbox } from './outbox.service.js';
import { FOR_ONE_MAILBOX } from './person-mail.service.js';

/** As SQL: those of the mails `$1`, but for the kinds `$2`, whose person has moved to another address. */
const LEFT_BEHIND =
  'outbox.id = ANY($1) AND kind <> ALL($2) AND people.id = person_id AND email <> recipient';

/** What an operator can do with mail. */
@Injectable()
export class MailLog {
  constructor(
    private readonly database: DataSource,
    private readonly outbox: Outbox,
    private readonly notifier: OutboxNotifier,
    private readonly events: MailEvents,
    private readonly doNotMail: DoNotMail,
    private readonly hold: Hold,
  ) {}

  find(id: string): Promise<OutboxMail | null> {
    return this.database.manager.findOneBy(OutboxMail, { id });
  }

  /** Which of these recipients are on the do-not-mail list, and why. */
  listed(recipients: string[]): Promise<Map<string, ListingReason>> {
    return this.doNotMail.reasonsFor(this.database.manager, recipients);
  }

  /** For those of these mails that failed at an address which their person has left: where a retry would go. */
  async newAddresses(ids: string[]): Promise<Map<string, string>> {
    const rows = await this.database.query<{ id: string; email: string }[]>(
      `SELECT outbox.id, email FROM outbox, people WHERE ${LEFT_BEHIND} AND state = 'failed'`,
      [ids, FOR_ONE_MAILBOX],
    );
    return new Map(rows.map(({ id, email }) => [id, email]));
  }

  /** Newest first, under the alias `row`. An empty part of the filter means "any". */
  matching({
    q,
    state,
    kind,
    feedback = '',
    mailingId = '',
  }: {
    q: string;
    state: MailState | '';
    kind: EmailKind | '';
    feedback?: Feedback | '';
    mailingId?: string;
  }): SelectQueryBuilder<OutboxMail> {
    const query = this.database
      .createQueryBuilder(OutboxMail, 'row')
      .where(withoutBlanks({ state, kind, feedback, mailingId }));
    return search(query, 'row.recipient', q).orderBy('row.createdAt', 'DESC').addOrderBy('row.id', 'DESC');
  }

  /** Sends failed, withheld or waiting mail now, and gives how many. Sent and canceled mail stays as it is. */
  retry(transaction: EntityManager, ids: string[]): Promise<number> {
    return this.sendNow(transaction, { id: In(ids), state: In(UNSENT) });
  }

  /** The same for one mail. Gives it, or null when nothing changed. */
  async retryOne(transaction: EntityManager, id: string): Promise<OutboxMail | null> {
    return (await this.retry(transaction, [id])) ? transaction.findOneBy(OutboxMail, { id }) : null;
  }

  retryFailed(transaction: EntityManager): Promise<number> {
    return this.sendNow(transaction, { state: 'failed' });
  }

  /** Lets go the mail that waits behind the hourly cap. */
  releaseCapped(transaction: EntityManager): Promise<number> {
    return this.sendNow(transaction, { state: 'waiting', hold: 'cap' });
  }

  /** Gives the mail as it was, or null when it had left or was canceled already. */
  async cancel(transaction: EntityManager, id: string): Promise<OutboxMail | null> {
    const [mail] = await this.events.change(transaction, 'cancelled', { id, state: In(UNSENT) }, canceled());
    return mail ?? null;
  }

  async sendTest(transaction: EntityManager, { id, email }: { id: string; email: string }): Promise<boolean> {
    const mail = { kind: 'test', to: email, personId: id, props: {} } as const;
    return (await this.outbox.addOnce(transaction, mail)) || notSentAgain();
  }

  /** The lease is left alone, so a mail that is being sent right now is not sent twice. */
  private async sendNow(transaction: EntityManager, which: FindOptionsWhere<OutboxMail>): Promise<number> {
    await this.hold.refuse(transaction, 'Sending mail from the log');
    const mails = await this.events.change(transaction, 'retried', which, {
      state: 'waiting',
      dueAt: () => 'now()',
      capped: false,
      hold: null,
      feedback: null,
      refusal: null,
      refusedAt: null,
      finishedAt: null,
    });
    await transaction.query(
      `UPDATE outbox SET recipient = email FROM people WHERE ${LEFT_BEHIND} AND state = 'waiting'`,
      [mails.map(({ id }) => id), FOR_ONE_MAILBOX],
    );
    this.notifier.notifyOnCommit(transaction);
    return mails.length;
  }
}
