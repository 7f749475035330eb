import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { Arrival } from '../../club/arrival.js';
import type { WaitlistEntry } from '../waitlist/waitlist-entry.entity.js';

export interface SourceCount {
  /** Empty for those who came with none. */
  source: string;
  joined: number;
  confirmed: number;
  members: number;
}

/** For other modules to join: `person_id, source`, for each person who came with one. */
export const ENTRY_SOURCES = `SELECT person_id, source FROM subscribers WHERE kind = 'waitlist' AND source <> ''`;

const FRIENDS_LINK = 'friend';

/** Where the people on the waitlist came from. */
@Injectable()
export class Sources {
  constructor(private readonly database: DataSource) {}

  /** For a locked entry. The first source and the first friend stay, and a confirmed entry never changes. */
  async record(transaction: EntityManager, entry: WaitlistEntry, { source, ref }: Arrival): Promise<void> {
    if (entry.status !== 'unconfirmed' || (!source && !ref)) return;
    // The lock keeps the friend's entry from going before this commits. One that is going is not waited for.
    const [friend] = await transaction.query<{ id: string }[]>(
      `SELECT id FROM subscribers WHERE kind = 'waitlist' AND status <> 'unconfirmed' AND id IN (
         SELECT id FROM subscribers WHERE kind = 'waitlist' AND referral_code = $1
         UNION ALL SELECT entry_id FROM merged_entries WHERE referral_code = $1)
       FOR KEY SHARE SKIP LOCKED`,
      [ref],
    );
    await transaction.query(
      `UPDATE subscribers SET source = coalesce(nullif(source, ''), $2), referrer_id = coalesce(referrer_id, $3)
       WHERE id = $1`,
      [entry.id, source || (friend ? FRIENDS_LINK : ''), friend?.id],
    );
  }

  /** The sources that brought the most, and how many sources there are. */
  async top(limit: number): Promise<{ rows: SourceCount[]; total: number }> {
    const rows = await this.database.query<(SourceCount & { total: number })[]>(
      `SELECT source, sum(entries)::int AS joined, count(*) OVER ()::int AS total,
         coalesce(sum(entries) FILTER (WHERE status <> 'unconfirmed'), 0)::int AS confirmed,
         coalesce(sum(entries) FILTER (WHERE status = 'admitted'), 0)::int AS members
       FROM (SELECT source, status, count(*) AS entries FROM subscribers WHERE kind = 'waitlist' GROUP BY 1, 2) AS counted
       GROUP BY source
       ORDER BY confirmed DESC, joined DESC, source LIMIT $1`,
      [limit],
    );
    return {
      rows: rows.map(({ source, joined, confirmed, members }) => ({ source, joined, confirmed, members })),
      total: rows[0]?.total ?? 0,
    };
  }
}
