import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { SnsConfirmation } from './feedback/sns-confirmation.entity.js';
import { SnsConfirmations } from './feedback/sns-confirmations.service.js';
import { HEARTBEAT_SECONDS } from './heartbeat.service.js';
import { OutcomeTotal } from './outcome-total.entity.js';

export interface MailHealthReport {
  workers: number;
  workersWithRedis: number;
  waiting: number;
  oldestWaitingAt: Date | null;
  /** Waiting mails that have been tried and put off. */
  retrying: number;
  /** Mails that wait for the hourly cap. */
  capped: number;
  /** Why mail is paused, while the SMTP settings are at fault. */
  settingsFault: string | null;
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
           max(last_answer) FILTER (WHERE hold = 'settings') AS "settingsFault"
         FROM outbox WHERE state = 'waiting') AS waits,
        (SELECT count(*)::int AS failed,
           count(*) FILTER (WHERE finished_at > now() - interval '7 days')::int AS "failedThisWeek"
         FROM outbox WHERE state = 'failed') AS failures,
        (SELECT count(*)::int AS withheld FROM outbox WHERE state = 'withheld') AS allowance`,
      [4 * HEARTBEAT_SECONDS],
    );
    return { ...report, snsConfirmations: await this.confirmations.pending() };
  }

  outcomeTotals(): Promise<OutcomeTotal[]> {
    return this.database.manager.find(OutcomeTotal);
  }
}
