import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findChromium } from './find-chromium.js';
import { findPgBouncer } from './find-pgbouncer.js';
import { lifetime, postgres, redis } from './from-build.js';

/** One throwaway Postgres cluster for the whole run, and the programs that test files start themselves. */
export default async function setUp() {
  const { onStop, stopOnSignals } = await lifetime();
  const { findPostgres, startPostgres } = await postgres();
  stopOnSignals(); // Jest skips its teardown when it is interrupted.

  process.env.TEST_REDIS_SERVER = await (await redis()).findRedis();
  process.env.TEST_CHROMIUM = await findChromium('chromium-headless-shell');
  process.env.TEST_PGBOUNCER = await findPgBouncer();

  const folder = mkdtempSync(join(tmpdir(), 'cart-and-table-test-'));
  onStop(() => rmSync(folder, { recursive: true, force: true }));
  const tuning = ['fsync=off', 'max_connections=300'];
  const programs = await findPostgres(folder);
  process.env.TEST_PG_DUMP = join(programs, 'pg_dump');
  const { DATABASE_URL } = await startPostgres(folder, programs, tuning);
  process.env.TEST_DATABASE_URL = DATABASE_URL;
}
