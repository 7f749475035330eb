import pg from 'pg';
import { DEMO_PARTNERS, RETIRE_DEMO } from '../../../migrations/1798480000000-retired-demo.js';
import { RETIRE_DEMO_COSTS } from '../../../migrations/1798620000000-card-costs.js';
import type { Settings } from '../../config/settings.js';
import { forgetPaymentsOf } from '../../memberships/cashbook/queries.js';
import { forgetMembershipsOf } from '../../memberships/forget-memberships.js';

export const DEMO_OPERATOR = 'demo-operator@example.com';
const DEMO_PEOPLE = `SELECT id FROM people WHERE email LIKE 'demo-%@example.com'`;
const DEMO_GIFTS = `SELECT id FROM gifts
  WHERE stripe_id IS NULL AND (buyer_id IN (${DEMO_PEOPLE}) OR recipient_id IN (${DEMO_PEOPLE}))`;

/** With no other gift, the terms and the privacy policy stop speaking of gifts. */
const REMOVE_GIFTS = `
  WITH removed AS (DELETE FROM gifts WHERE id IN (${DEMO_GIFTS}) RETURNING id)
  DELETE FROM switches WHERE name = 'hasHadGift' AND EXISTS (SELECT FROM removed)
    AND NOT EXISTS (SELECT id FROM gifts EXCEPT SELECT id FROM removed)`;

/** At a counter, a card that is marked as used keeps its balance, and would be replaced with a real one. */
const CLOSE_COUNTERS = `
  UPDATE counter_phones SET removed_at = now(), person_id = NULL
  WHERE removed_at IS NULL AND (partner_id IN (${DEMO_PARTNERS}) OR person_id IN (${DEMO_PEOPLE}));
  UPDATE partners SET counter_since = NULL WHERE id IN (${DEMO_PARTNERS})`;

const STATEMENTS = [
  RETIRE_DEMO,
  RETIRE_DEMO_COSTS,
  forgetPaymentsOf(DEMO_PEOPLE, `SELECT 'gift:' || id FROM (${DEMO_GIFTS}) AS gift`),
  forgetMembershipsOf(DEMO_PEOPLE),
  REMOVE_GIFTS,
  CLOSE_COUNTERS,
];

/** A club that began as a demo may take real members later. This runs before the app can show or send anything. */
export async function retireDemo({ databaseUrl }: Settings): Promise<void> {
  await (await import('../../database/migrate.js')).migrate(databaseUrl);
  const client = new pg.Client(databaseUrl);
  await client.connect();
  try {
    const { rowCount } = await client.query('SELECT FROM people WHERE email = $1', [DEMO_OPERATOR]);
    if (rowCount) await client.query(STATEMENTS.join(';'));
  } finally {
    await client.end();
  }
}
