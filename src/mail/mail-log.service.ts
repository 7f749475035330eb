import { Injectable } from '@nestjs/common';
import { DataSource, In, type FindOptionsWhere } from 'typeorm';
import { deleteFinishedFarewell } from './farewells.js';
import { OutboxNotifier } from './outbox-notifier.service.js';
import { cancelled, OutboxMail, UNSENT } from './outbox-mail.entity.js';
import { Outbox } from './outbox.service.js';

/** What an operator can do with mail. Each verb gives the number of mails that it changed. */
@Injectable()
export class MailLog {
  constructor(
    private readonly database: DataSource,
    private readonly outbox: Outbox,
    private readonly notifier: OutboxNotifier,
  ) {}

  /** Sends failed, withheld or waiting mail now. Sent and cancelled mail stays as it is. */
  retry(ids: string[]): Promise<number> {
    return this.sendNow({ id: In(ids), state: In(UNSENT) });
  }

  retryFailed(): Promise<number> {
    return this.sendNow({ state: 'failed' });
  }

  /** Lets go the mail that waits behind the hourly cap. */
  releaseCapped(): Promise<number> {
    return this.sendNow({ state: 'waiting', hold: 'cap' });
  }

  async cancel(id: string): Promise<number> {
    const { affected = 0 } = await this.database.manager.update(
      OutboxMail,
      { id, state: In(UNSENT) },
      cancelled(),
    );
    await deleteFinishedFarewell(this.database.manager, id);
    return affected;
  }

  async sendTest(to: string): Promise<void> {
    await this.database.transaction((transaction) =>
      this.outbox.addOnce(transaction, { kind: 'test', to, props: {} }),
    );
  }

  /** The lease is left alone, so a mail that is being sent right now is not sent twice. */
  private async sendNow(which: FindOptionsWhere<OutboxMail>): Promise<number> {
    const { affected = 0 } = await this.database.manager.update(OutboxMail, which, {
      state: 'waiting',
      dueAt: () => 'now()',
      capped: false,
      hold: null,
      finishedAt: null,
    });
    this.notifier.notify();
    return affected;
  }
}
