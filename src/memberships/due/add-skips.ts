import type { EntityManager } from 'typeorm';
import type { SkippedMonth } from './skipped-month.entity.js';

/** For locked members. It mails nobody, and ignores a skip that is there already. Gives how many were new. */
export async function addSkips(
  transaction: EntityManager,
  skips: Pick<SkippedMonth, 'membershipId' | 'month'>[],
): Promise<number> {
  const ids = skips.map(({ membershipId }) => membershipId);
  await transaction.query('UPDATE memberships SET renewal_waits = true WHERE id = ANY($1)', [ids]);
  const added = await transaction.query<unknown[]>(
    `INSERT INTO skipped_months (membership_id, month) SELECT * FROM unnest($1::uuid[], $2::text[])
     ON CONFLICT DO NOTHING RETURNING month`,
    [ids, skips.map(({ month }) => month)],
  );
  return added.length;
}
