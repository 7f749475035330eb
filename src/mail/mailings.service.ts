import { Injectable } from '@nestjs/common';
import { DataSource, In, type EntityManager } from 'typeorm';
import { emails, type EmailKind, type EmailProps } from '../../views/emails/index.js';
import { Settings } from '../config/settings.js';
import { OutboxNotifier } from './outbox-notifier.service.js';
import { Mailing } from './mailing.entity.js';
import { cancelled, OutboxMail, UNSENT, type MailState } from './outbox-mail.entity.js';
import { policies } from './policy.js';

/** A statement that yields each recipient's record `id` and `link_version`, `person_id` and `email`. */
export interface Recipients {
  sql: string;
  parameters: unknown[];
}

/** One mail to many people. The list never leaves Postgres, so its length costs no memory. */
@Injectable()
export class Mailings {
  constructor(
    private readonly database: DataSource,
    private readonly notifier: OutboxNotifier,
    private readonly settings: Settings,
  ) {}

  /** Gives the number of mails. A unique key allows each record only one from a mailing. */
  async add<Kind extends EmailKind>(
    transaction: EntityManager,
    { id, kind, props }: { id: string; kind: Kind; props: EmailProps<Kind> },
    { sql, parameters }: Recipients,
  ): Promise<number> {
    await transaction.insert(Mailing, { id, props });
    const own = [id, kind, policies[emails[kind].class].priority, new URL(this.settings.publicUrl).hostname];
    const [$mailing, $kind, $priority, $host] = own.map((_, index) => `$${parameters.length + index + 1}`);
    await transaction.query(
      `WITH recipients AS (${sql}), mails AS (SELECT gen_random_uuid() AS mail_id, * FROM recipients)
       INSERT INTO outbox (id, recipient, about_id, about_version, person_id, mailing_id, kind, priority, message_id, props, state)
       SELECT mail_id, email, id, link_version, person_id, ${[$mailing, $kind, $priority].join()},
         format('<%s@%s>', mail_id, ${String($host)}::text), '{}', 'waiting'
       FROM mails`,
      [...parameters, ...own],
    );
    this.notifier.notifyOnCommit(transaction);
    return transaction.countBy(OutboxMail, { mailingId: id });
  }

  /** The records whose mail from this mailing has not left. */
  async unsentAbout(transaction: EntityManager, id: string): Promise<string[]> {
    const mails = await transaction.find(OutboxMail, {
      select: { aboutId: true },
      where: { mailingId: id, state: In(UNSENT) },
    });
    return mails.flatMap(({ aboutId }) => aboutId ?? []);
  }

  async stop(transaction: EntityManager, id: string): Promise<void> {
    await transaction.update(OutboxMail, { mailingId: id, state: In(UNSENT) }, cancelled());
  }

  /** How many of the mailing's mails are in each state. */
  async progress(id: string): Promise<Partial<Record<MailState, number>>> {
    const rows = await this.database.query<{ state: MailState; count: number }[]>(
      'SELECT state, count(*)::int FROM outbox WHERE mailing_id = $1 GROUP BY state',
      [id],
    );
    return Object.fromEntries(rows.map(({ state, count }) => [state, count]));
  }
}
