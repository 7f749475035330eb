import { readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import pg from 'pg';
import { migrate } from '../../src/database/migrate.js';
import { createDatabase, query } from '../support/database.js';
import { eventually } from '../support/eventually.js';
import { backUp } from '../support/restores.js';
import { readDump } from '../upgrade/restore.js';
import { apply, Sandbox } from './sandbox.js';

const box = new Sandbox();
const inBox = (name: string) => join(box.folder, name);
const dumps = () => readdirSync(box.folder).filter((name) => name.includes('.dump'));
const refused = (words: string) => ({ code: 1, output: expect.stringContaining(words) });
const restored = { code: 0, output: expect.stringMatching(/Restored .+ on hold/) };

it('a local club is saved while it runs, and restored into a new cluster, where it starts on hold', async () => {
  const old = await box.run('start').ready();
  expect(await box.result('backup')).toEqual(refused('holds no club'));
  expect(await box.result('backup nowhere/')).toEqual(refused('There is no folder'));
  await apply(old.address('Site'), 'before@example.com');
  expect(await box.result('backup')).toEqual({ code: 0, output: expect.stringContaining('secrets/session') });
  expect(await query(box.databaseUrl(), 'SELECT FROM backups')).toHaveLength(1);
  const [dump = '', ...others] = dumps();
  expect({ dump, others }).toEqual({ dump: expect.stringMatching(/^club-20.+Z\.dump$/), others: [] });
  expect(statSync(inBox(dump)).mode & 0o777).toBe(0o600);
  expect(await box.result(`restore ${dump} --replace`)).toEqual(refused('The club is running'));
  await old.stop();

  renameSync(join(box.dataDir, 'postgres'), inBox('old-postgres'));
  expect(await box.result(`restore ${dump}`)).toEqual({ code: 0, output: expect.stringMatching(/on hold/) });
  await box.run('start').ready();
  expect(await box.savedEmails()).toEqual(['before@example.com']);
  expect(await query(box.databaseUrl(), 'SELECT FROM backups')).toHaveLength(1);
  expect(await query(box.databaseUrl(), 'SELECT cause FROM restores WHERE released_at IS NULL')).toEqual([
    { cause: 'backup' },
  ]);
});

describe('on a hosted Postgres', () => {
  /** A release's own club, and its dump as that release's manual made it. */
  async function releasedClub(commit: string) {
    const { released, restore } = readDump(commit);
    const database = await createDatabase();
    await restore(database.url);
    writeFileSync(inBox(`${commit}.dump`), await backUp(database.url));
    const env = { DATABASE_URL: database.url, SESSION_SECRET: released.secret };
    const emails = () => database.sql('SELECT email FROM subscribers ORDER BY 1');
    return {
      database,
      env,
      emails,
      run: (words: string, changes = {}) => box.result(words, { ...env, ...changes }),
    };
  }

  it.each(['20a28cf', 'f9509d9'])(
    'a dump of %s replaces a newer club, which is saved first',
    async (commit) => {
      const { database, run, emails } = await releasedClub(commit);
      const before = await emails();
      await migrate(database.url);
      await database.sql(`INSERT INTO people (email) VALUES ('later@example.com')`);
      const later = () => database.sql(`SELECT FROM people WHERE email = 'later@example.com'`);

      expect(await run(`restore ${commit}.dump --replace`)).toEqual(refused('add --plain'));
      expect(await run(`restore ${commit}.dump --plain`)).toEqual(refused('add --replace'));
      expect(await run(`restore ${commit}.dump --plain --replace`)).toEqual(restored);
      expect(await later()).toEqual([]);
      expect(await emails()).toEqual(before);
      expect(await migrate(database.url)).toEqual([]);
      expect((await run('doctor')).output).toMatch(/restored from a backup\. Its data is from/);

      const copy = dumps().find((name) => name.startsWith('replaced-')) ?? '';
      expect(await run(`restore ${copy} --replace --without-copy`)).toEqual(restored);
      expect(await later()).toHaveLength(1);
      expect(dumps()).toHaveLength(2);
      await database.drop();
    },
  );

  it('a file that is cut short, a stranger’s, a newer version’s or under another secret changes nothing', async () => {
    const { database, run, emails } = await releasedClub('f9509d9');
    const other = await createDatabase();
    await other.sql('CREATE TABLE recipes (name text)');
    writeFileSync(inBox('stranger.dump'), await backUp(other.url));
    writeFileSync(inBox('short.dump'), readFileSync(inBox('f9509d9.dump')).subarray(0, -200));
    await database.sql(`INSERT INTO migrations (timestamp, name) VALUES (1, 'FromTheFuture1')`);
    writeFileSync(inBox('newer.dump'), await backUp(database.url));
    const before = await emails();

    expect(await run('restore short.dump --plain --replace')).toEqual(refused('not a whole backup'));
    expect(await run('restore stranger.dump --plain --replace')).toEqual(refused('some other database'));
    expect(await run('restore newer.dump --plain --replace')).toEqual(refused('A newer version'));
    const wrong = { SESSION_SECRET: 'another secret' };
    expect(await run('restore f9509d9.dump --plain --replace', wrong)).toEqual(
      refused('No secret in SESSION_SECRET'),
    );
    expect(await run('restore f9509d9.dump --plain --replace', { DATABASE_URL: other.url })).toEqual(
      refused('not a club’s'),
    );
    expect(await emails()).toEqual(before);
    expect(await database.sql(`SELECT FROM migrations WHERE name = 'FromTheFuture1'`)).toHaveLength(1);
    expect(dumps()).toHaveLength(4);

    expect(await run('backup short.dump --replace', wrong)).toEqual(refused('was left alone'));
    expect(await run('backup wrong.dump', wrong)).toEqual(refused('no secret in SESSION_SECRET opens'));
    expect(await run('restore f9509d9.dump --plain --replace --without-secret', wrong)).toEqual(restored);
    await Promise.all([database.drop(), other.drop()]);
  });

  it('a backup or a restore that is cut off loses neither the earlier file nor the club', async () => {
    const { database, env, run } = await releasedClub('f9509d9');
    await migrate(database.url);
    const earlier = readFileSync(inBox('f9509d9.dump'));
    expect(await run('backup f9509d9.dump')).toEqual(refused('already there'));

    /** Lets the command come to a locked table, and cuts it off there. */
    async function cutOff(words: string, cut: 'its connection' | 'its process') {
      const locker = new pg.Client(database.url);
      await locker.connect();
      await locker.query('BEGIN; LOCK outbox');
      const command = box.run(words, env);
      const waiting = `FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
      await eventually(async () => expect(await database.sql(`SELECT ${waiting}`)).toHaveLength(1), 60_000);
      if (cut === 'its process') command.child.kill('SIGKILL');
      else await database.sql(`SELECT pg_terminate_backend(pid) ${waiting}`);
      await command.exited;
      await locker.end();
      return { code: await command.exited, output: command.output };
    }

    expect(await cutOff('backup f9509d9.dump --replace', 'its connection')).toEqual(
      refused('No backup was made'),
    );
    expect(dumps()).toEqual(['f9509d9.dump']);
    expect(readFileSync(inBox('f9509d9.dump')).equals(earlier)).toBe(true);

    const restore = 'restore f9509d9.dump --plain --replace --without-copy';
    expect(await cutOff(restore, 'its connection')).toEqual(refused('the database is as it was'));
    expect((await cutOff(restore, 'its process')).output).not.toContain('Restored');
    await eventually(async () =>
      expect(
        await database.sql(
          `SELECT FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'psql'`,
        ),
      ).toEqual([]),
    );
    // The dump has no such table, so this is still the migrated club.
    expect(await database.sql('SELECT FROM backups')).toEqual([]);
    await database.drop();
  });
});
