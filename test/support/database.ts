import { randomBytes } from 'node:crypto';
import pg from 'pg';

/** Runs a statement on a connection of its own, for one that would leave its mark on a shared connection. */
export async function query<Row>(url: string, text: string, values: unknown[] = []): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows as Row[];
  } finally {
    await client.end();
  }
}

/** A database of its own in the test run's cluster: empty, or a copy of one that has had every migration. */
export async function createDatabase({ migrated = false } = {}) {
  const cluster = process.env.TEST_DATABASE_URL ?? '';
  const name = `test_${randomBytes(6).toString('hex')}`;
  const url = Object.assign(new URL(cluster), { pathname: `/${name}` }).href;
  await query(cluster, `CREATE DATABASE ${name} TEMPLATE ${migrated ? 'migrated' : 'template1'}`);
  // `whileDown` cuts the idle connections, which the pool reports and then replaces.
  const pool = new pg.Pool({ connectionString: url, allowExitOnIdle: true }).on('error', () => undefined);

  return {
    url,
    sql: async <Row = Record<string, unknown>>(text: string, values: unknown[] = []) =>
      (await pool.query(text, values)).rows as Row[],
    /** Cuts every connection and refuses new ones while `work` runs. */
    async whileDown(work: () => Promise<void>) {
      await query(cluster, `ALTER DATABASE ${name} ALLOW_CONNECTIONS false`);
      await query(
        cluster,
        'SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = $1',
        [name],
      );
      try {
        await work();
      } finally {
        await query(cluster, `ALTER DATABASE ${name} ALLOW_CONNECTIONS true`);
      }
    },
    drop: () => Promise.all([pool.end(), query(cluster, `DROP DATABASE ${name} WITH (FORCE)`)]),
  };
}

/** A column for a query of `subscribers`: the row's consents, oldest first. */
export const CONSENT_LOG = `(SELECT coalesce(jsonb_agg(consents ORDER BY at), '[]') FROM consents
  WHERE subscriber_id = subscribers.id) AS consent_log`;
