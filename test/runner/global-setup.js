import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { findChromium } from '../support/find-chromium.js';
import { findFirefox } from '../support/find-firefox.js';
import { findPgBouncer } from '../support/find-pgbouncer.js';
import { lifetime, migrations, postgres, redis } from '../support/from-build.js';

/** One throwaway Postgres cluster for the whole run, and the programs that test files start themselves. */
export default async function setUp() {
  const { onStop, stopOnSignals } = await lifetime();
  const { findPostgres, startPostgres } = await postgres();
  stopOnSignals(); // Jest skips its teardown when it is interrupted.

  process.env.TEST_REDIS_SERVER = await (await redis()).findRedis();
  if (process.env.TEST_BROWSER === 'firefox') process.env.TEST_FIREFOX = await findFirefox();
  else process.env.TEST_CHROMIUM = await findChromium('chromium-headless-shell');
  process.env.TEST_PGBOUNCER = await findPgBouncer();

  const folder = mkdtempSync(join(tmpdir(), 'cart-and-table-test-'));
  onStop(() => rmSync(folder, { recursive: true, force: true }));
  const tuning = ['fsync=off', 'max_connections=300'];
  const programs = await findPostgres(folder);
  process.env.TEST_PG_DUMP = join(programs, 'pg_dump');
  const { DATABASE_URL } = await startPostgres(folder, programs, tuning);
  process.env.TEST_DATABASE_URL = DATABASE_URL;
  await createTemplate(DATABASE_URL);
}

/**
 * The database that each site's own is copied from, which is quicker than migrating them all.
 * @param {string} cluster
 */
async function createTemplate(cluster) {
  const client = new pg.Client(cluster);
  await client.connect();
  await client.query('CREATE DATABASE migrated').finally(() => client.end());
  await (await migrations()).migrate(new URL('/migrated', cluster).href);
}
