import type { EntityManager } from 'typeorm';
import { club } from '../club/club.js';

/**
 * How many of `rows` (SQL, such as `accounts WHERE role = 'member'`) were made on each Portland date.
 * Each day is a range of the index on `created_at`, which spares Postgres a change of time zone for every row.
 */
export async function countByDay(manager: EntityManager, rows: string, days: string[]): Promise<number[]> {
  const counts = await manager.query<{ count: number }[]>(
    `SELECT (
       SELECT count(*)::int FROM ${rows} AND created_at >= day::timestamp AT TIME ZONE $1
         AND created_at < (day::timestamp + interval '1 day') AT TIME ZONE $1)
     FROM unnest($2::text[]) AS day`,
    [club.timeZone, days],
  );
  return counts.map(({ count }) => count);
}
