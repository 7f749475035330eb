import type { EntityManager } from 'typeorm';
import type { Run } from './shipment-runs.service.js';

/**
 * Whether an earlier run sent this month's packages before a restore. That run's notices have gone, though the club
 * may no longer know whose cards it sent. A planned move, which has no answers, lost nothing.
 */
export async function leftBeforeRestore(manager: EntityManager, { month, began }: Run): Promise<boolean> {
  const restores = await manager.query<unknown[]>(
    `SELECT FROM restores WHERE answers <> '{}'
       AND lost_until > (SELECT min(created_at) FROM packages WHERE month = $1 AND created_at < $2)`,
    [month, began],
  );
  return restores.length > 0;
}
