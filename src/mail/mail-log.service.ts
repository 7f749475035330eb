import { Injectable } from '@nestjs/common';
import { DataSource, In, type EntityManager, type FindOptionsWhere, type SelectQueryBuilder } from 'typeorm';
import type { EmailKind } from '../../views/emails/index.js';
import { lockRow } from '../database/lock-row.js';
import { given, search } from '../database/search.js';
import { deleteFinishedFarewell } from './farewells.js';
import { OutboxNotifier } from './outbox-notifier.service.js';
import { cancelled, OutboxMail, UNSENT, type MailState } from './outbox-mail.entity.js';
import { Outbox } from './outbox.service.js';

/** What an operator can do with mail. */
@Injectable()
export class MailLog {
  constructor(
    private readonly database: DataSource,
    private readonly outbox: Outbox,
    private readonly notifier: OutboxNotifier,
  ) {}

  /** Newest first, under the alias `row`. An empty part of the filter means "any". */
  matching({
    q,
    state,
    kind,
  }: {
    q: string;
    state: MailState | '';
    kind: EmailKind | '';
  }): SelectQueryBuilder<OutboxMail> {
    const query = this.database.createQueryBuilder(OutboxMail, 'row').where(given({ state, kind }));
    return search(query, 'row.recipient', q).orderBy('row.createdAt', 'DESC').addOrderBy('row.id', 'DESC');
  }

  /** Sends failed, withheld or waiting mail now, and gives how many. Sent and cancelled mail stays as it is. */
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

  /** Gives the mail as it was, or null when it had left or was cancelled already. */
  async cancel(transaction: EntityManager, id: string): Promise<OutboxMail | null> {
    const mail = await lockRow(transaction, OutboxMail, { id, state: In(UNSENT) });
    if (!mail) return null;
    await transaction.update(OutboxMail, id, cancelled());
    await deleteFinishedFarewell(transaction, id);
    return mail;
  }

  /** Gives false when one went to this person a moment ago. */
  sendTest(transaction: EntityManager, { id, email }: { id: string; email: string }): Promise<boolean> {
    return this.outbox.addOnce(transaction, { kind: 'test', to: email, personId: id, props: {} });
  }

  /** The lease is left alone, so a mail that is being sent right now is not sent twice. */
  private async sendNow(transaction: EntityManager, which: FindOptionsWhere<OutboxMail>): Promise<number> {
    const { affected = 0 } = await transaction.update(OutboxMail, which, {
      state: 'waiting',
      dueAt: () => 'now()',
      capped: false,
      hold: null,
      finishedAt: null,
    });
    this.notifier.notifyOnCommit(transaction);
    return affected;
  }
}
