import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, MoreThan, Not } from 'typeorm';
import type { SnsConfirmation } from './feedback/sns-confirmation.entity.js';
import { SnsConfirmations } from './feedback/sns-confirmations.service.js';
import { HEARTBEAT_SECONDS } from './heartbeat.service.js';
import { ON_HOLD, OutboxMail } from './outbox-mail.entity.js';
import { OutcomeTotal } from './outcome-total.entity.js';
import { ChannelState } from './push-back/channel-state.entity.js';
import { lastSentAt } from './push-back/channel.js';
import { PACE_LASTS_SECONDS } from './push-back/pace.js';

export interface MailHealthReport {
  workers: number;
  workersWithRedis: number;
  waiting: number;
  oldestWaitingAt: Date | null;
  /** Waiting mails that have been tried and put off. */
  retrying: number;
  /** Mails that wait for the hourly cap. */
  capped: number;
  /** Since when the longest-waiting mail that could leave has been due. */
  dueSince: Date | null;
  lastSentAt: Date | null;
  /** The servers that are paused, or have throttled lately. */
  channels: ChannelState[];
  /** Mails that wait for a fault of the SMTP account to be mended, and the answer that one of them got. */
  turnedAway: number;
  turnedAwayAnswer: string | null;
  failed: number;
  failedThisWeek: number;
  withheld: number;
  snsConfirmations: SnsConfirmation[];
}

/** The state of the mail as Postgres knows it, so any process can tell, also while Redis is down. */
@Injectable()
export class MailHealth {
  constructor(
    private readonly database: DataSource,
    private readonly confirmations: SnsConfirmations,
  ) {}

  async report(): Promise<MailHealthReport> {
    const [report] = await this.database.query<[MailHealthReport]>(
      `SELECT * FROM
        (SELECT count(*)::int AS workers, count(*) FILTER (WHERE reaches_redis)::int AS "workersWithRedis"
         FROM mail_workers WHERE seen_at > now() - make_interval(secs => $1)) AS alive,
        (SELECT count(*)::int AS waiting, min(created_at) AS "oldestWaitingAt",
           count(*) FILTER (WHERE attempts > 0)::int AS retrying,
           count(*) FILTER (WHERE hold = 'cap')::int AS capped,
           min(due_at) FILTER (WHERE due_at <= now() AND NOT ${ON_HOLD}) AS "dueSince", ${lastSentAt()} AS "lastSentAt",
           count(*) FILTER (WHERE hold = 'settings' AND due_at > now())::int AS turnedAway,
           max(last_answer) FILTER (WHERE hold = 'settings' AND due_at > now()) AS "turnedAwayAnswer"
         FROM outbox WHERE state = 'waiting') AS waits,
        (SELECT count(*)::int AS failed,
           count(*) FILTER (WHERE finished_at > now() - interval '7 days')::int AS "failedThisWeek"
         FROM outbox WHERE state = 'failed') AS failures,
        (SELECT count(*)::int AS withheld FROM outbox WHERE state = 'withheld') AS allowance`,
      [4 * HEARTBEAT_SECONDS],
    );
    const channels = await this.database.manager.findBy(ChannelState, [
      { pausedAt: Not(IsNull()) },
      { slowedAt: MoreThan(new Date(Date.now() - PACE_LASTS_SECONDS * 1000)) },
    ]);
    return { ...report, channels, snsConfirmations: await this.confirmations.pending() };
  }

  /** Whether the last test mail was accepted, and has not bounced. */
  async hasTestLeft(): Promise<boolean> {
    const last = await this.database.manager.findOne(OutboxMail, {
      where: { kind: 'test' },
      order: { createdAt: 'DESC' },
    });
    return last?.state === 'sent' && last.feedback !== 'bounced';
  }

  outcomeTotals(): Promise<OutcomeTotal[]> {
    return this.database.manager.find(OutcomeTotal);
  }
}
