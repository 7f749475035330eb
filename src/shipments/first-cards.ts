import type { EntityManager } from 'typeorm';
import { SENT_CODES } from '../partners/stock/stock.service.js';
import { leftBeforeRestore } from './left-before-restore.js';
import type { Run } from './shipment-runs.service.js';

/** What a run sent of each partner whose first cards of the month it was. A run for late packages gives none. */
export async function firstCardsOf(
  manager: EntityManager,
  run: Run,
): Promise<{ partnerId: string; cards: number; cents: number }[]> {
  if (await leftBeforeRestore(manager, run)) return [];
  return manager.query(
    `SELECT partner_id AS "partnerId", count(*)::int AS cards, sum(value_cents)::float8 AS cents
     FROM packages JOIN cards ON package_id = packages.id JOIN (${SENT_CODES}) AS code ON code.id = cards.id
     WHERE month = $1 AND replaces_id IS NULL GROUP BY partner_id HAVING min(packages.created_at) >= $2`,
    [run.month, run.began],
  );
}
