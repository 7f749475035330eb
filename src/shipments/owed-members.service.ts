import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { doNotMailReason } from '../mail/do-not-mail/do-not-mail.service.js';
import { WITH_A_MONTH_TO_USE } from '../memberships/standings.js';
import { DEMO_PARTNERS } from '../partners/partners.service.js';
import { lockPeople } from '../people/locks.js';
import { isDemoAddress } from './demo-records.js';

export interface Recipient {
  id: string;
  email: string;
}

/**
 * Not paused, with a paid month, and with no package in month `$1`. Postgres answers NOT IN from a hash table. For
 * NOT EXISTS it may compare every member with every package, while its statistics still say that the month has none.
 */
const DUE = `SELECT person_id, since, email FROM (${WITH_A_MONTH_TO_USE}) AS member JOIN people ON id = person_id
  WHERE person_id NOT IN (SELECT person_id FROM packages WHERE month = $1 AND person_id IS NOT NULL)`;

const IS_DEMO = isDemoAddress('email');

const hasPartner = (among: 'IN' | 'NOT IN'): string =>
  `EXISTS (SELECT FROM shipment_partners WHERE month = $1 AND partner_id ${among} (${DEMO_PARTNERS}))`;

/** A demo member in a month with a real partner, or a real member in a month with a demo partner. */
const LEFT_OUT = `(CASE WHEN ${IS_DEMO} THEN ${hasPartner('NOT IN')} ELSE ${hasPartner('IN')} END)`;

const OWED = `SELECT * FROM (${DUE}) AS due WHERE NOT ${LEFT_OUT}`;

/** Each member is in one of these counts. */
export interface OwedCounts {
  owed: number;
  /** Those whom a run would skip. */
  unmailable: number;
  /** Those who are left out because the package has a real partner's card. */
  demoMembers: number;
  /** Those who are left out because the package has a demo partner's card. */
  realMembers: number;
}

/** Who is owed a month's package. */
@Injectable()
export class OwedMembers {
  async count(manager: EntityManager, month: string): Promise<OwedCounts> {
    const [counts] = await manager.query<[OwedCounts]>(
      `SELECT count(*) FILTER (WHERE NOT left_out AND NOT bounced)::int AS owed,
         count(*) FILTER (WHERE NOT left_out AND bounced)::int AS unmailable,
         count(*) FILTER (WHERE left_out AND is_demo)::int AS "demoMembers",
         count(*) FILTER (WHERE left_out AND NOT is_demo)::int AS "realMembers"
       FROM (
         SELECT ${LEFT_OUT} AS left_out, ${IS_DEMO} AS is_demo,
           ${doNotMailReason('due.email')} IS NOT DISTINCT FROM 'bounce' AS bounced
         FROM (${DUE}) AS due
       ) AS members`,
      [month],
    );
    return counts;
  }

  /** The longest-standing of them. Those whom this run, begun at `runBegan`, has already skipped are left out. */
  async next(manager: EntityManager, month: string, runBegan: Date, limit: number): Promise<string[]> {
    const rows = await manager.query<{ id: string }[]>(
      `SELECT person_id AS id FROM (${OWED}) AS owed
       WHERE NOT EXISTS (SELECT FROM skipped_members WHERE person_id = owed.person_id AND skipped_at >= $2)
       ORDER BY since, person_id LIMIT $3`,
      [month, runBegan, limit],
    );
    return rows.map(({ id }) => id);
  }

  /** Locks these people, and gives those who are owed even now: a pause or a refund may have come first. */
  async lock(transaction: EntityManager, month: string, ids: string[]): Promise<Recipient[]> {
    await lockPeople(transaction, ids);
    return transaction.query(
      `SELECT person_id AS id, email FROM (${OWED}) AS owed
       WHERE person_id = ANY($2) ORDER BY since, person_id`,
      [month, ids],
    );
  }
}
