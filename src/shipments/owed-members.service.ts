import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Clock } from '../config/clock.js';
import { doNotMailReason } from '../mail/do-not-mail/do-not-mail.service.js';
import { BOUNCING_PEOPLE } from '../mail/do-not-mail/listing.entity.js';
import { dueIn } from '../memberships/due/rule.js';
import type { ExpectedMember } from '../memberships/ledger/expected-earnings.js';
import { lockPeople } from '../people/locks.js';

export interface OwedMember {
  id: string;
  email: string;
}

export interface MissedMember {
  personId: string;
  name: string;
  email: string;
}

/**
 * The rule's rows for month `$1`, with each member's address. The rule leaves out those who have had the package, and
 * the NOT IN does so sooner, from a hash table, before any ledger is read.
 */
const members = (month: string, now: Date): string => `
  SELECT member.*, name, email FROM (${dueIn(month, now)}) AS member LEFT JOIN people ON id = person_id
  WHERE person_id NOT IN (SELECT person_id FROM packages WHERE month = $1 AND person_id IS NOT NULL)`;

const BOUNCED = `${doNotMailReason('member.email')} IS NOT DISTINCT FROM 'bounce'`;

/** Those whose package has fallen due by `$2`. */
const owedBy = (month: string, now: Date): string => `(${members(month, now)}) AS member WHERE due_at <= $2`;

/** When stock is short, newcomers go last, and otherwise the longest-standing go first. */
const IN_TURN = 'ORDER BY is_newcomer, since, person_id';

/** How each member stands for month `$1`, once the `earlier` months' packages have used their months. */
function outlook(month: string, earlier: string[], now: Date): string {
  const dueEarlier = earlier.map(
    (one) => `SELECT person_id FROM (${dueIn(one, now)}) AS member WHERE due_at IS NOT NULL`,
  );
  const used = `SELECT person_id, count(*) AS used
      FROM (${['SELECT NULL::uuid AS person_id', ...dueEarlier].join(' UNION ALL ')}) AS earlier GROUP BY person_id`;
  const isDue = 'due_at IS NOT NULL AND months > coalesce(used, 0)';
  // A renewal is the dearest to look up, so only those who have need of one are asked.
  return `SELECT person_id, since, coalesce(used, 0)::int AS used, is_newcomer, person_id IN (${BOUNCING_PEOPLE}) AS bounced,
      CASE WHEN ${isDue} THEN 'due' WHEN renews_at IS NOT NULL THEN 'renewing' ELSE 'none' END AS claim
    FROM (${members(month, now)}) AS member LEFT JOIN (${used}) AS earlier USING (person_id)`;
}

export interface OwedCounts {
  owed: number;
  /** Not owed yet, but will be once their subscription renews. */
  renewing: number;
  /** Not owed, though they have a month: they joined, resumed or paid by hand after the hour. Some may be renewing. */
  newcomers: number;
  /** Owed, but a run would skip them. */
  unmailable: number;
}

export const NOBODY_OWED: OwedCounts = { owed: 0, renewing: 0, newcomers: 0, unmailable: 0 };

/** Counts and lists those whom the rule of who is due names, and whom a shipment can reach. */
@Injectable()
export class OwedMembers {
  constructor(private readonly clock: Clock) {}

  /** `earlier` are the months whose packages come first, and use up a paid month of whoever is due them. */
  async count(manager: EntityManager, month: string, earlier: string[] = []): Promise<OwedCounts> {
    const [counts] = await manager.query<[OwedCounts]>(
      `WITH counted AS MATERIALIZED (${outlook(month, earlier, this.clock.now())})
       SELECT count(*) FILTER (WHERE claim = 'due' AND NOT bounced)::int AS owed,
         count(*) FILTER (WHERE claim = 'renewing' AND NOT bounced)::int AS renewing,
         count(*) FILTER (WHERE is_newcomer AND claim <> 'due' AND NOT bounced)::int AS newcomers,
         count(*) FILTER (WHERE claim = 'due' AND bounced)::int AS unmailable
       FROM counted`,
      [month],
    );
    return counts;
  }

  /** The first of those whom `count` gives as owed or renewing, in their turn. */
  expected(
    manager: EntityManager,
    month: string,
    earlier: string[],
    limit: number,
  ): Promise<ExpectedMember[]> {
    return manager.query(
      `SELECT person_id AS "personId", used FROM (${outlook(month, earlier, this.clock.now())}) AS member
       WHERE claim <> 'none' AND NOT bounced ORDER BY since, person_id LIMIT $2`,
      [month, limit],
    );
  }

  /** Whether a run that began now would have a package to make, given the stock. */
  async isAnyoneWaiting(manager: EntityManager, month: string): Promise<boolean> {
    const now = this.clock.now();
    const rows = await manager.query<unknown[]>(
      `SELECT FROM ${owedBy(month, now)} AND NOT ${BOUNCED} LIMIT 1`,
      [month, now],
    );
    return rows.length > 0;
  }

  /**
   * Whom a run has yet to see to, in their turn. It leaves out those whom it has skipped since `runBegan`, and those
   * whom the query `except` gives.
   */
  async queue(manager: EntityManager, month: string, runBegan: Date, except: string): Promise<string[]> {
    const now = this.clock.now();
    const rows = await manager.query<{ id: string }[]>(
      `SELECT person_id AS id FROM ${owedBy(month, now)} AND person_id NOT IN (${except})
         AND person_id NOT IN (SELECT person_id FROM skipped_members WHERE skipped_at >= $3) ${IN_TURN}`,
      [month, now, runBegan],
    );
    return rows.map(({ id }) => id);
  }

  /** Locks these people, and gives those who are owed even now: a pause or a refund may have come first. */
  async lock(transaction: EntityManager, month: string, ids: string[], now: Date): Promise<OwedMember[]> {
    await lockPeople(transaction, ids);
    return transaction.query(
      `SELECT person_id AS id, email FROM ${owedBy(month, now)} AND person_id = ANY($3) ${IN_TURN}`,
      [month, now, ids],
    );
  }

  /** For a month that is over: how many were due its package and had none, and the longest-standing of them. */
  async missed(
    manager: EntityManager,
    month: string,
    limit: number,
  ): Promise<{ count: number; rows: MissedMember[] }> {
    const now = this.clock.now();
    const rows = await manager.query<(MissedMember & { count: number })[]>(
      `SELECT person_id AS "personId", name, email, count(*) OVER ()::int AS count
       FROM ${owedBy(month, now)} AND NOT is_newcomer ${IN_TURN} LIMIT $3`,
      [month, now, limit],
    );
    return {
      count: rows[0]?.count ?? 0,
      rows: rows.map(({ personId, name, email }) => ({ personId, name, email })),
    };
  }
}
