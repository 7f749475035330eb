import { spawn } from 'node:child_process';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { postgresUser } from '../../src/cli/local/postgres-user.js';
import { isRoot } from '../../src/cli/local/programs.js';
import { migrate } from '../../src/database/migrate.js';
import { RateLimits } from '../../src/database/rate-limits.service.js';
import { Run } from '../cli/sandbox.js';
import { createAccount, signedInClient } from '../support/accounts.js';
import { createDatabase } from '../support/database.js';
import { freePort } from '../support/ports.js';
import { runCommand } from '../support/restores.js';
import { useSite } from '../support/site.js';
import { apply } from './support.js';

const program = process.env.TEST_PGBOUNCER ?? '';

/** Runs `work` with a function that turns a database's URL into its URL through a PgBouncer. */
async function behindPgBouncer(mode: string, work: (through: (url: string) => string) => Promise<void>) {
  if (!program) throw new Error('PgBouncer could not be installed. The start of this run says why.');
  const { port: target, username, password } = new URL(process.env.TEST_DATABASE_URL ?? '');
  const [port, folder] = [await freePort(), mkdtempSync(join(tmpdir(), 'cart-and-table-pgbouncer-'))];
  chmodSync(folder, 0o755); // Like Postgres, it refuses to run as root.
  writeFileSync(join(folder, 'users'), `"${username}" "${password}"\n`);
  const config = [
    ...['[databases]', `* = host=127.0.0.1 port=${target}`],
    ...['[pgbouncer]', 'listen_addr = 127.0.0.1', `listen_port = ${port}`, 'unix_socket_dir ='],
    ...['auth_type = scram-sha-256', 'auth_file = users', `pool_mode = ${mode}`],
    // Nothing then cleans up after a client, as on hosts that turn this off.
    'server_reset_query =',
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), `${config.join('\n')}\n`);
  const pooler = new Run(spawn(program, ['pgbouncer.ini'], { cwd: folder, ...postgresUser() }));
  try {
    await pooler.prints(/process up/);
    await work((url) => Object.assign(new URL(url), { port }).href);
  } finally {
    await pooler.stop('SIGKILL');
    rmSync(folder, { recursive: true });
  }
}

// conda-forge has no build of it, so on Linux only root can install it.
(program || isRoot ? describe : describe.skip)('behind PgBouncer', () => {
  const site = useSite();

  it('in transaction mode, a backup is refused before pg_dump can spoil the pool’s sessions', () =>
    behindPgBouncer('transaction', async (through) => {
      const env = { DATABASE_URL: through(site.database.url) };
      expect(await runCommand(site, `backup ${tmpdir()}`, { env })).toMatchObject({
        code: 1,
        output: expect.stringContaining('a pooler in transaction mode'),
      });
    }));

  it.each(['session', 'transaction'])(
    'in %s mode, processes that start together migrate once',
    async (mode) => {
      const database = await createDatabase();
      await behindPgBouncer(mode, async (through) => {
        const url = through(database.url);
        const ran = await Promise.all([migrate(url), migrate(url), migrate(url)]);
        expect(ran.filter((names) => names.length > 0)).toHaveLength(1);
        const locks = `SELECT FROM pg_locks JOIN pg_database d ON d.oid = database
        WHERE locktype = 'advisory' AND datname = current_database()`;
        expect(await database.sql(locks)).toEqual([]);
      });
      await database.drop();
    },
  );

  it('in transaction mode, limits are still counted in Postgres, for all processes', () =>
    behindPgBouncer('transaction', async (through) => {
      await site.restart({ DATABASE_URL: through(site.database.url) });
      const limit = site.app.get(RateLimits).limit('pooled', { uses: 100, seconds: 60 });
      // The second time, each of the site's connections meets another of the pooler's.
      for (const time of ['first', 'second']) {
        await Promise.all(Array.from({ length: 30 }, () => limit.use(time)));
      }
      const counted = await site.sql(`SELECT points FROM rate_limits WHERE key LIKE 'pooled:%'`);
      await site.restart();
      expect(counted).toEqual([{ points: 30 }, { points: 30 }]);
    }));

  it.each(['session', 'transaction'])(
    'in %s mode, the site saves, mails, signs in and exports',
    async (mode) => {
      await behindPgBouncer(mode, async (through) => {
        await site.restart({ DATABASE_URL: through(site.database.url) });
        const email = await apply(site);
        await site.inbox.next(email);
        const desk = await signedInClient(site, await createAccount(site, { role: 'operator' }));
        expect((await desk.get('/admin/applications.csv').expect(200)).text).toContain(email);
        await site.restart();
      });
    },
  );
});
