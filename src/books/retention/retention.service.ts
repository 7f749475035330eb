import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { MonthOfMembers, StayGroup } from '../../../views/components/desk/books/stays.js';
import { club } from '../../club/club.js';
import { STAY_MARKS } from '../../club/leaving.js';
import { findPlan, SHIPMENT_DAY } from '../../club/plans.js';
import { addMonths, SHIPMENT_HOUR } from '../../club/shipment-dates.js';
import { Clock } from '../../config/clock.js';
import { PAUSES, STAYS } from '../../memberships/stays.js';
import { CurrentOffer } from '../../offer/current-offer.service.js';
import { ENTRY_SOURCES } from '../../subscribers/sources/sources.service.js';
import { membersIn, shareBeyond, type Cohort } from './survival.js';

interface Stays extends Cohort {
  /** These are months, as YYYY-MM. */
  came: string;
  left: string | null;
  paused: string[];
  isMoved: boolean;
  isGift: boolean;
  isErased: boolean;
  planId: string | null;
  source: string | null;
}

export interface WhoStays {
  /** Newest first. */
  months: MonthOfMembers[];
  everyone: StayGroup;
  byPlan: StayGroup[];
  bySource: StayGroup[];
}

/** Numbers the shipments: the last that was due by a time in Portland. */
const shipmentBy = (time: string): string => {
  const shifted = `${time} - interval '${SHIPMENT_DAY - 1} days ${SHIPMENT_HOUR} hours'`;
  return `(extract(year FROM ${shifted}) * 12 + extract(month FROM ${shifted}))::int`;
};

const NOW = `($1::timestamptz AT TIME ZONE '${club.timeZone}')`;
/** A last package that was sent early counts as its 15th's. */
const END = `greatest(least(ended_at, ${NOW}), (last_package || '-${SHIPMENT_DAY + 1}')::timestamp)`;

const PAUSED_MONTHS = `
  SELECT DISTINCT to_char(month, 'YYYY-MM') FROM pause, generate_series(
    date_trunc('month', greatest(pause.began_at, stay.began_at)),
    least(pause.ended_at, stay.ended_at) - interval '1 millisecond', '1 month') AS month
  WHERE pause.membership_id = stay.membership_id AND pause.began_at < stay.ended_at AND pause.ended_at > stay.began_at
  ORDER BY 1`;

const COHORTS = `
  WITH pause AS NOT MATERIALIZED (${PAUSES})
  SELECT to_char(began_at, 'YYYY-MM') AS came, to_char(ended_at, 'YYYY-MM') AS "left", ARRAY(${PAUSED_MONTHS}) AS paused,
    is_moved AS "isMoved", is_gift AS "isGift", person_id IS NULL AS "isErased", plan_id AS "planId", source,
    ${shipmentBy('began_at')} - ${shipmentBy('since')} AS "knownFrom",
    greatest(0, ${shipmentBy(END)} - ${shipmentBy('since')}) AS length, isfinite(ended_at) AS "hasLeft",
    isfinite(ended_at) AND ${shipmentBy(END)} < ${shipmentBy(NOW)} AS "isSettled", count(*)::int AS members
  FROM (${STAYS}) AS stay LEFT JOIN (${ENTRY_SOURCES}) AS entry USING (person_id)
  GROUP BY 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12`;

/** Who joined, who left, and how long members stay. */
@Injectable()
export class Retention {
  constructor(
    private readonly database: DataSource,
    private readonly offer: CurrentOffer,
    private readonly clock: Clock,
  ) {}

  async whoStays(): Promise<WhoStays> {
    const all = await this.database.query<Stays[]>(COHORTS, [this.clock.now()]);
    const planOf = ({ planId }: Stays): string =>
      planId === null ? 'No subscription' : (findPlan(this.offer.now, planId)?.name ?? planId);
    return {
      months: byMonth(all, this.clock.today().month),
      everyone: summed('Everyone', all),
      byPlan: grouped(all, planOf),
      bySource: grouped(all, sourceOf),
    };
  }
}

function sourceOf({ source, isGift, isMoved, isErased }: Stays): string {
  if (isMoved) return 'Moved in';
  if (isGift) return 'A gift';
  return source ?? (isErased ? 'Erased since' : 'No source');
}

function byMonth(all: Stays[], thisMonth: string): MonthOfMembers[] {
  const count = (test: (stays: Stays) => boolean): number => membersIn(all.filter(test));
  const months: MonthOfMembers[] = [];
  for (let month = thisMonth; all.some(({ came }) => came <= month); month = addMonths(month, -1)) {
    months.push({
      month,
      atStart: count(({ came, left }) => came < month && (left ?? month) >= month),
      joined: count(({ came, isMoved }) => came === month && !isMoved),
      movedIn: count(({ came, isMoved }) => came === month && isMoved),
      left: count(({ left }) => left === month),
      paused: count(({ paused }) => paused.includes(month)),
    });
  }
  return months;
}

/** The largest first. */
function grouped(all: Stays[], nameOf: (stays: Stays) => string): StayGroup[] {
  const groups = new Map<string, Stays[]>(all.map((stays) => [nameOf(stays), []]));
  for (const stays of all) groups.get(nameOf(stays))?.push(stays);
  return [...groups]
    .map(([name, group]) => summed(name, group))
    .sort((a, b) => b.members - a.members || a.name.localeCompare(b.name, 'en-US'));
}

function summed(name: string, group: Stays[]): StayGroup {
  const members = membersIn(group);
  return {
    name,
    members,
    left: membersIn(group.filter(({ hasLeft }) => hasLeft)),
    averageMonths: group.reduce((sum, stays) => sum + stays.length * stays.members, 0) / (members || 1),
    beyond: STAY_MARKS.map((months) => shareBeyond(group, months)),
  };
}
