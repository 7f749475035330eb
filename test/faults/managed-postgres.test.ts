import { randomBytes } from 'node:crypto';
import { expect, it } from '@jest/globals';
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

async function follow(command: string, DATABASE_URL: string) {
  expect(await box.result(command, { ...site.environment, DATABASE_URL })).toMatchObject({ code: 0 });
}

it('a restore works for a role that does not own the extensions, and in an empty database', async () => {
  const used = await site.sql<{ extname: string }>(
    `SELECT extname FROM pg_extension WHERE extname <> 'plpgsql'`,
  );
  const [live, empty] = [
    await managedDatabase(used.map(({ extname }) => extname)),
    await managedDatabase([]),
  ];
  await site.restart({ DATABASE_URL: live }, { worker: false });
  const before = await apply(site);
  await follow('backup club.dump', live);
  await apply(site);
  await site.restart();

  for (const url of [live, empty]) {
    await follow('restore club.dump --replace', url);
    expect(await query(url, 'SELECT email FROM subscribers')).toEqual([{ email: before }]);
    expect(await migrate(url)).toEqual([]);
  }
});
