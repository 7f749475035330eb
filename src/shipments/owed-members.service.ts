import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { doNotMailReason } from '../mail/do-not-mail/do-not-mail.service.js';
import { OWED as WITH_A_MONTH_TO_USE } from '../memberships/standings.js';
import { lockPeople } from '../people/locks.js';

export interface Recipient {
  id: string;
  email: string;
}

/** Not paused, with a paid month, and with no package in month `$1`. */
const OWED = `SELECT person_id, since FROM (${WITH_A_MONTH_TO_USE}) AS member
  WHERE NOT EXISTS (SELECT FROM packages WHERE packages.person_id = member.person_id AND month = $1)`;

/** Who is owed a month's package. */
@Injectable()
export class OwedMembers {
  /** `unmailable` are those whom a run would skip. They do not count as `owed`. */
  async count(manager: EntityManager, month: string): Promise<{ owed: number; unmailable: number }> {
    const [{ count, unmailable }] = await manager.query<[{ count: number; unmailable: number }]>(
      `SELECT count(*)::int, count(*) FILTER (WHERE ${doNotMailReason('people.email')} = 'bounce')::int AS unmailable
       FROM (${OWED}) AS owed JOIN people ON id = person_id`,
      [month],
    );
    return { owed: count - unmailable, unmailable };
  }

  /** The longest-standing of them, but for those whom the run that began at `runBegan` has skipped. */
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
      `SELECT id, email FROM (${OWED}) AS owed JOIN people ON id = person_id
       WHERE person_id = ANY($2) ORDER BY since, person_id`,
      [month, ids],
    );
  }
}
