import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { PlanId } from '../club/plans.js';
import { countByDay } from '../database/count-by-day.js';
import { Application, type ApplicationStatus } from './applications/application.entity.js';
import { OPEN_ENDED } from './waitlist/line.service.js';
import type { EntryStatus } from './waitlist/waitlist-entry.entity.js';

export interface EntryCount {
  status: EntryStatus;
  plan: PlanId;
  count: number;
}

type Turns = Record<'waiting' | 'lapsed' | 'openEnded', number>;

/** The overview's figures. An index answers each of them without reading the table. */
@Injectable()
export class SubscriberCounts {
  constructor(private readonly database: DataSource) {}

  applications(status: ApplicationStatus): Promise<number> {
    return this.database.manager.countBy(Application, { status });
  }

  /** It skips through the index from pair to pair and counts each, which takes half as long as a GROUP BY. */
  entries(): Promise<EntryCount[]> {
    const entries = `subscribers WHERE kind = 'waitlist'`;
    return this.database.query(
      `WITH RECURSIVE pair (status, plan) AS (
         (SELECT status, preferred_plan FROM ${entries} ORDER BY 1, 2 LIMIT 1)
         UNION ALL SELECT next.* FROM pair, LATERAL (
           SELECT status, preferred_plan FROM ${entries} AND (status, preferred_plan) > (pair.status, plan)
           ORDER BY 1, 2 LIMIT 1) AS next)
       SELECT *, (SELECT count(*)::int FROM ${entries} AND status = pair.status AND preferred_plan = plan) FROM pair`,
    );
  }

  /** How many wait for an invitation, let one lapse, and have one with no end. */
  async turns(): Promise<Turns> {
    const [turns] = await this.database.query<[Turns]>(
      `SELECT count(*) FILTER (WHERE status = 'confirmed')::int AS waiting,
         count(*) FILTER (WHERE status = 'lapsed')::int AS lapsed,
         (SELECT count(*)::int FROM (${OPEN_ENDED}) AS invited) AS "openEnded"
       FROM subscribers WHERE kind = 'waitlist'`,
    );
    return turns;
  }

  /** Likely spam is left out. */
  applicationsByDay(days: string[]): Promise<number[]> {
    return countByDay(
      this.database.manager,
      `subscribers WHERE kind = 'application' AND status <> 'held'`,
      days,
    );
  }

  /** Unconfirmed entries are left out. */
  entriesByDay(days: string[]): Promise<number[]> {
    const confirmed = `subscribers WHERE kind = 'waitlist' AND status <> 'unconfirmed'`;
    return countByDay(this.database.manager, confirmed, days);
  }
}
