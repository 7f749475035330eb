import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findChromium } from './find-chromium.js';
import { fromBuild } from './from-build.js';

/** One throwaway Postgres cluster for the whole run, and the programs that test files start themselves. */
export default async function setUp() {
  const { findRedis } = /** @type {typeof import('../../src/cli/local/redis.js')} */ (
    await fromBuild('cli/local/redis.js')
  );
  const { startPostgres } = /** @type {typeof import('../../src/cli/local/postgres.js')} */ (
    await fromBuild('cli/local/postgres.js')
  );
  process.env.TEST_REDIS_SERVER = await findRedis();
  process.env.TEST_CHROMIUM = await findChromium();

  const folder = mkdtempSync(join(tmpdir(), 'cart-and-table-test-'));
  const postgres = await startPostgres(folder, ['fsync=off', 'max_connections=300']);
  process.env.TEST_DATABASE_URL = postgres.env.DATABASE_URL;

  cluster.remove = async () => {
    await postgres.stop();
    rmSync(folder, { recursive: true, force: true });
  };
  // Jest skips its teardown when it is interrupted.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => void cluster.remove().finally(() => process.exit(1)));
  }
}

export const cluster = { remove: () => Promise.resolve() };
