import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from '@jest/globals';
import { findPostgres } from '../../src/cli/local/postgres.js';
import { packageRoot } from '../../src/config/package-root.js';
import { migrate } from '../../src/database/migrate.js';
import { Sandbox } from '../cli/sandbox.js';
import { createDatabase, query } from '../support/database.js';
import { useSite } from '../support/site.js';
import { apply } from './support.js';

const site = useSite();
const box = new Sandbox();

/** A database whose owner is no superuser. With `hostsExtensions`, the host's own role has installed them. */
async function managedDatabase(hostsExtensions: string[]) {
  const database = await createDatabase();
  const [username, password] = [`owner_${randomBytes(6).toString('hex')}`, 'a-password-for-one-test'];
  await database.sql(`CREATE ROLE ${username} LOGIN PASSWORD '${password}'`);
  await database.sql(`ALTER DATABASE ${new URL(database.url).pathname.slice(1)} OWNER TO ${username}`);
  for (const name of hostsExtensions) await database.sql(`CREATE EXTENSION ${name}`);
  return Object.assign(new URL(database.url), { username, password }).href;
}

async function follow(step: 'dump' | 'restore', DATABASE_URL: string) {
  const manual = readFileSync(join(packageRoot, 'docs/deployment.md'), 'utf8');
  const blocks = [...manual.slice(manual.indexOf('## Backups')).matchAll(/```sh\n(.*?)```/gs)];
  const PATH = [await findPostgres(box.dataDir), process.env.PATH].join(delimiter);
  const lines = blocks[step === 'dump' ? 0 : 1]?.[1] ?? 'false';
  await promisify(execFile)('sh', ['-ec', lines], { cwd: box.folder, env: { PATH, DATABASE_URL } });
}

it('the documented restore works for a role that does not own the extensions, and in an empty database', async () => {
  const used = await site.sql<{ extname: string }>(
    `SELECT extname FROM pg_extension WHERE extname <> 'plpgsql'`,
  );
  const [live, empty] = [
    await managedDatabase(used.map(({ extname }) => extname)),
    await managedDatabase([]),
  ];
  await site.restart({ DATABASE_URL: live }, { worker: false });
  const before = await apply(site);
  await follow('dump', live);
  await apply(site);
  await site.restart();

  for (const url of [live, empty]) {
    await follow('restore', url);
    expect(await query(url, 'SELECT email FROM subscribers')).toEqual([{ email: before }]);
    expect(await migrate(url)).toEqual([]);
  }
});
