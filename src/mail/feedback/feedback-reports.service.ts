import { Injectable } from '@nestjs/common';
import { DataSource, Equal, IsNull, Or, type EntityManager } from 'typeorm';
import { DoNotMail } from '../do-not-mail/do-not-mail.service.js';
import { lockWithPeople, MailEvents } from '../mail-events.service.js';
import { OutboxMail } from '../outbox-mail.entity.js';
import { storable } from '../outcome.js';
import type { Report } from './report.js';

/** Records a provider's bounces and complaints: on the do-not-mail list, and on the mail that drew them. */
@Injectable()
export class FeedbackReports {
  constructor(
    private readonly database: DataSource,
    private readonly doNotMail: DoNotMail,
    private readonly events: MailEvents,
  ) {}

  /** Safe to repeat. */
  record(source: string, report: Report): Promise<void> {
    const { address, reason, messageId } = report;
    // A time in the future would outrank every later lifting.
    const at = report.at.getTime() > 0 && report.at < new Date() ? report.at : new Date();
    return this.database.transaction(async (transaction) => {
      await transaction.query('SELECT FROM people WHERE email = $1 FOR NO KEY UPDATE', [address]);
      const isNew = await this.doNotMail.report(transaction, address, { reason, source }, at);
      const named =
        messageId &&
        (await transaction.findOneBy(OutboxMail, { recipient: address, messageId: storable(messageId) }));
      const id = named ? named.id : isNew && (await lastMailBefore(transaction, address, at));
      if (id) await this.mark(transaction, id, report);
    });
  }

  private async mark(transaction: EntityManager, id: string, { reason, detail }: Report): Promise<void> {
    const [mail] = await lockWithPeople(transaction, {
      id,
      feedback: Or(IsNull(), Equal('unsubscribed' as const)),
    });
    if (!mail) return;
    const feedback = reason === 'bounce' ? 'bounced' : 'complained';
    await transaction.update(OutboxMail, id, { feedback, ...(detail && { lastAnswer: storable(detail) }) });
    // A report can come before the worker has recorded the send. The worker then tells of both.
    if (mail.state === 'sent') await this.events.tell(transaction, feedback, [mail]);
  }
}

/** For providers that replace the Message-ID. The minute allows for their clock. */
async function lastMailBefore(
  manager: EntityManager,
  address: string,
  at: Date,
): Promise<string | undefined> {
  const [mail] = await manager.query<{ id: string }[]>(
    `SELECT id FROM outbox WHERE recipient = $1 AND (state = 'sent' OR leased_until IS NOT NULL)
     ORDER BY coalesce(finished_at, now()) < $2::timestamptz + interval '1 minute' DESC, finished_at DESC LIMIT 1`,
    [address, at],
  );
  return mail?.id;
}
