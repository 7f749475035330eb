import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { PageProps } from '../../../views/pages/index.js';
import { Account } from '../../auth/account.entity.js';
import { club } from '../../club/club.js';
import { plans } from '../../club/plans.js';
import { Clock } from '../../config/clock.js';
import { MailHealth } from '../../mail/mail-health.service.js';
import { Tallies, type Tally } from '../../subscribers/tallies.service.js';
import { inPlainWords } from '../mail/health-words.js';

const CHART_DAYS = 30;
const dayLabel = new Intl.DateTimeFormat('en-US', { timeZone: 'UTC', month: 'short', day: 'numeric' });

const isInLine = ({ kind, status }: Tally): boolean => kind === 'waitlist' && status !== 'unconfirmed';
const isGenuine = ({ kind, status }: Tally): boolean => kind === 'application' && status !== 'held';

@Injectable()
export class Overview {
  constructor(
    private readonly database: DataSource,
    private readonly tallies: Tallies,
    private readonly mailHealth: MailHealth,
    private readonly clock: Clock,
  ) {}

  async today(): Promise<PageProps<'admin/overview'>> {
    const [tallies, health, members, newMembers] = await Promise.all([
      this.tallies.all(),
      this.mailHealth.report(),
      this.database.manager.countBy(Account, { role: 'member' }),
      this.newMembersByDay(),
    ]);
    const count = (matches: (tally: Tally) => boolean): number =>
      tallies.filter(matches).reduce((sum, tally) => sum + tally.count, 0);
    const withStatus = (status: string): number => count((tally) => tally.status === status);

    return {
      applications: { waiting: withStatus('waiting'), held: withStatus('held') },
      waitlist: {
        total: count(isInLine),
        invited: withStatus('invited'),
        unconfirmed: withStatus('unconfirmed'),
        plans: plans.map(({ id, name }) => ({
          id,
          name,
          count: count((tally) => isInLine(tally) && tally.plan === id),
        })),
      },
      members,
      mailHealth: inPlainWords(health),
      days: recentDays(this.clock).map((day) => ({
        label: dayLabel.format(new Date(day)),
        waitlist: count((tally) => tally.day === day && isInLine(tally)),
        applications: count((tally) => tally.day === day && isGenuine(tally)),
        members: newMembers.get(day) ?? 0,
      })),
    };
  }

  /** Each day is a range of the index, which spares Postgres a change of time zone for every row. */
  private async newMembersByDay(): Promise<Map<string, number>> {
    const rows = await this.database.query<{ day: string; count: number }[]>(
      `SELECT day, (
         SELECT count(*)::int FROM accounts
         WHERE role = 'member' AND created_at >= day::timestamp AT TIME ZONE $1
           AND created_at < (day::timestamp + interval '1 day') AT TIME ZONE $1)
       FROM unnest($2::text[]) AS day`,
      [club.timeZone, recentDays(this.clock)],
    );
    return new Map(rows.map(({ day, count }) => [day, count]));
  }
}

/** Portland's last dates as YYYY-MM-DD, ending with today. */
function recentDays(clock: Clock): string[] {
  const today = Date.parse(clock.today().date);
  return Array.from({ length: CHART_DAYS }, (_, index) =>
    new Date(today - (CHART_DAYS - 1 - index) * 86_400_000).toISOString().slice(0, 10),
  );
}
