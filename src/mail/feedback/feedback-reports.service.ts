import { Injectable } from '@nestjs/common';
import { DataSource, Equal, IsNull, Or, type EntityManager } from 'typeorm';
import { DoNotMail } from '../do-not-mail/do-not-mail.service.js';
import { lockWithPeople, MailEvents } from '../mail-events.service.js';
import { OutboxMail, type Feedback } from '../outbox-mail.entity.js';
import { storableText } from '../outcome.js';
import type { Report } from './report.js';

const feedbackFor: Record<Report['reason'], Feedback> = {
  bounce: 'bounced',
  undelivered: 'bounced',
  complaint: 'complained',
  unsubscribed: 'unsubscribed',
};

/** Records a provider's reports: on the do-not-mail list, and on the mail that drew them. */
@Injectable()
export class FeedbackReports {
  constructor(
    private readonly database: DataSource,
    private readonly doNotMail: DoNotMail,
    private readonly events: MailEvents,
  ) {}

  /** Safe to repeat. */
  record(source: string, report: Report): Promise<void> {
    const { address, reason } = report;
    // With a time in the future, a repeat of this report could undo an operator's lifting.
    const at = isKnown(report.at) && report.at < new Date() ? report.at : new Date();
    return this.database.transaction(async (transaction) => {
      await transaction.query('SELECT FROM people WHERE email = $1 FOR NO KEY UPDATE', [address]);
      const isNew =
        reason === 'undelivered'
          ? !(await isRecorded(transaction, report))
          : await this.doNotMail.report(transaction, address, { reason, source }, at);
      const named = await namedMail(transaction, report);
      if (named) await this.mark(transaction, named, report);
      else if (isNew)
        for (const id of await likelyMails(transaction, { ...report, at }))
          await this.mark(transaction, id, report);
    });
  }

  private async mark(transaction: EntityManager, id: string, { reason, detail, at }: Report): Promise<void> {
    const [mail] = await lockWithPeople(transaction, {
      id,
      feedback: Or(IsNull(), Equal('unsubscribed' as const)),
    });
    if (!mail) return;
    const feedback = feedbackFor[reason];
    await transaction.update(OutboxMail, id, {
      feedback,
      ...(isKnown(at) && { reportedAt: at }),
      ...(detail && { lastAnswer: storableText(detail) }),
    });
    // A report can come before the worker has recorded the send. The worker then emits both events.
    if (mail.state === 'sent' && feedback !== 'unsubscribed')
      await this.events.emit(transaction, feedback, [mail]);
  }
}

/** A provider may give no time, or one that Postgres cannot hold. */
const isKnown = (time?: Date): time is Date =>
  time !== undefined && time.getTime() > 0 && time.getUTCFullYear() < 10_000;

async function isRecorded(manager: EntityManager, { address, at }: Report): Promise<boolean> {
  return (
    isKnown(at) && manager.existsBy(OutboxMail, { recipient: address, reportedAt: at, feedback: 'bounced' })
  );
}

/** The club's Message-IDs are made of the mail's id. */
async function namedMail(
  manager: EntityManager,
  { address, messageId = '' }: Report,
): Promise<string | undefined> {
  const [id] = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/.exec(messageId) ?? [];
  return id && (await manager.existsBy(OutboxMail, { id, recipient: address })) ? id : undefined;
}

/**
 * For a report that names no mail: the one that left when the provider says that it took it. Failing that, the
 * last before the report, allowing a minute for their clock, and for mail that did not arrive all since an hour
 * before too: a package must not pass for delivered because a letter followed it. All of those went to a dead
 * address, so a hard bounce counts against them in any case.
 */
async function likelyMails(
  manager: EntityManager,
  { address, reason, at, sentAt }: Report,
): Promise<string[]> {
  const mails = await manager.query<{ id: string; leftAt: Date }[]>(
    `SELECT id, coalesce(finished_at, now()) AS "leftAt"
     FROM outbox WHERE recipient = $1 AND (state = 'sent' OR leased_until IS NOT NULL)
     ORDER BY coalesce(finished_at, now()) < $2::timestamptz + interval '1 minute' DESC, finished_at DESC`,
    [address, at],
  );
  const gap = ({ leftAt }: { leftAt: Date }): number => Math.abs(Number(leftAt) - Number(sentAt));
  const [taken] = mails.filter((mail) => gap(mail) < 60_000).sort((a, b) => gap(a) - gap(b));
  const takesRecent = reason === 'bounce' || (reason === 'undelivered' && !taken);
  const recent = takesRecent ? mails.filter(({ leftAt }) => Number(leftAt) > Number(at) - 3_600_000) : [];
  return [...new Set([taken ?? mails[0], ...recent])].flatMap((mail) => mail?.id ?? []);
}
