import { Injectable } from '@nestjs/common';
import { DataSource, Equal, IsNull, Or, type EntityManager } from 'typeorm';
import { DoNotMail } from '../do-not-mail/do-not-mail.service.js';
import { lockWithPeople, MailEvents } from '../mail-events.service.js';
import { OutboxMail } from '../outbox-mail.entity.js';
import { storableText } from '../outcome.js';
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
    // With a time in the future, a repeat of this report could undo an operator's lifting.
    const at = report.at.getTime() > 0 && report.at < new Date() ? report.at : new Date();
    return this.database.transaction(async (transaction) => {
      await transaction.query('SELECT FROM people WHERE email = $1 FOR NO KEY UPDATE', [address]);
      const isNew = await this.doNotMail.report(transaction, address, { reason, source }, at);
      const named =
        messageId &&
        (await transaction.findOneBy(OutboxMail, { recipient: address, messageId: storableText(messageId) }));
      if (named) await this.mark(transaction, named.id, report);
      else if (isNew)
        for (const id of await likelyMails(transaction, { ...report, at }))
          await this.mark(transaction, id, report);
    });
  }

  private async mark(transaction: EntityManager, id: string, { reason, detail }: Report): Promise<void> {
    const [mail] = await lockWithPeople(transaction, {
      id,
      feedback: Or(IsNull(), Equal('unsubscribed' as const)),
    });
    if (!mail) return;
    const feedback = reason === 'bounce' ? 'bounced' : 'complained';
    await transaction.update(OutboxMail, id, {
      feedback,
      ...(detail && { lastAnswer: storableText(detail) }),
    });
    // A report can come before the worker has recorded the send. The worker then emits both events.
    if (mail.state === 'sent') await this.events.emit(transaction, feedback, [mail]);
  }
}

/**
 * For providers that replace the Message-ID: the last mail before the report, allowing a minute for their clock.
 * A bounce also counts against all mail since an hour before it. That went to the same dead address, and a
 * package must not pass for delivered because a letter followed it.
 */
async function likelyMails(manager: EntityManager, { address, reason, at }: Report): Promise<string[]> {
  const mails = await manager.query<{ id: string; isRecent: boolean }[]>(
    `SELECT id, coalesce(finished_at, now()) > $2::timestamptz - interval '1 hour' AS "isRecent"
     FROM outbox WHERE recipient = $1 AND (state = 'sent' OR leased_until IS NOT NULL)
     ORDER BY coalesce(finished_at, now()) < $2::timestamptz + interval '1 minute' DESC, finished_at DESC`,
    [address, at],
  );
  return mails
    .filter(({ isRecent }, index) => index === 0 || (isRecent && reason === 'bounce'))
    .map(({ id }) => id);
}
