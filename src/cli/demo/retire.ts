import pg from 'pg';
import { RETIRE_DEMO } from '../../../migrations/1798480000000-retired-demo.js';
import { RETIRE_DEMO_COSTS } from '../../../migrations/1798620000000-card-costs.js';
import type { Settings } from '../../config/settings.js';
import { forgetPaymentsOf } from '../../memberships/cashbook/queries.js';

export const DEMO_OPERATOR = 'demo-operator@example.com';
const DEMO_PEOPLE = `SELECT id FROM people WHERE email LIKE 'demo-%@example.com'`;

/** A club that began as a demo may take real members later. This runs before the app can show or send anything. */
export async function retireDemo({ databaseUrl }: Settings): Promise<void> {
  await (await import('../../database/migrate.js')).migrate(databaseUrl);
  const client = new pg.Client(databaseUrl);
  await client.connect();
  try {
    const { rowCount } = await client.query('SELECT FROM people WHERE email = $1', [DEMO_OPERATOR]);
    if (rowCount)
      await client.query(`${RETIRE_DEMO}; ${RETIRE_DEMO_COSTS}; ${forgetPaymentsOf(DEMO_PEOPLE)}`);
  } finally {
    await client.end();
  }
}
