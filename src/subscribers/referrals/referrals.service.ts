import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Settings } from '../../config/settings.js';
import type { EntryStatus, WaitlistEntry } from '../waitlist/waitlist-entry.entity.js';

export interface Referrer {
  personId: string;
  name: string;
  email: string;
  place: number;
  status: EntryStatus;
  friends: number;
}

/** As SQL: an address without its +tag. Gmail also ignores dots, and has two domains. */
function mailbox(alias: string): string {
  const name = `split_part(split_part(${alias}.email, '@', 1), '+', 1)`;
  const domain = `split_part(${alias}.email, '@', 2)`;
  return `CASE WHEN ${domain} IN ('gmail.com', 'googlemail.com') THEN replace(${name}, '.', '') || '@gmail.com'
    ELSE ${name} || '@' || ${domain} END`;
}

/** A mailbox counts once, and never for its own owner, whatever addresses either has moved to since. */
const FRIENDS = `
  SELECT referrer.id, count(DISTINCT ${mailbox('friend')})::int AS friends
  FROM subscribers AS friend JOIN subscribers AS referrer ON referrer.id = friend.referrer_id
  WHERE friend.referrer_id IS NOT NULL AND friend.status <> 'unconfirmed' AND ${mailbox('friend')} <> ${mailbox('referrer')}`;

/** Each confirmed person's link to share, and the friends who have confirmed through it. */
@Injectable()
export class Referrals {
  constructor(
    private readonly database: DataSource,
    private readonly settings: Settings,
  ) {}

  /** The code in the link is random. Null until the entry is confirmed. */
  async of({ id, status, referralCode }: WaitlistEntry): Promise<{ link: string; friends: number } | null> {
    if (status === 'unconfirmed') return null;
    const [counted] = await this.database.query<{ friends: number }[]>(
      `${FRIENDS} AND referrer.id = $1 GROUP BY referrer.id`,
      [id],
    );
    return { link: `${this.settings.publicUrl}/?ref=${referralCode}`, friends: counted?.friends ?? 0 };
  }

  /** Those who have brought the most. */
  top(limit: number): Promise<Referrer[]> {
    return this.database.query(
      `SELECT person_id AS "personId", name, email, place, status, friends
       FROM (${FRIENDS} GROUP BY referrer.id) AS counted JOIN subscribers USING (id)
       ORDER BY friends DESC, place LIMIT $1`,
      [limit],
    );
  }

  /** For two entries that become one. */
  async handOver(transaction: EntityManager, fromId: string, toId: string): Promise<void> {
    await transaction.query('UPDATE subscribers SET referrer_id = nullif($2, id) WHERE referrer_id = $1', [
      fromId,
      toId,
    ]);
  }
}
