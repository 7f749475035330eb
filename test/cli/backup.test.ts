import { readFileSync, renameSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from '@jest/globals';
import pg from 'pg';
import { findPostgres } from '../../src/cli/local/postgres.js';
import { packageRoot } from '../../src/config/package-root.js';
import { query } from '../support/database.js';
import { Sandbox, takesAnApplication } from './sandbox.js';

const box = new Sandbox();

test('the documented dump and restore carry the data into a new cluster, and a failed restore loses nothing', async () => {
  const manual = readFileSync(join(packageRoot, 'docs/local-run.md'), 'utf8');
  const section = manual.slice(manual.indexOf('## Dump and restore'));
  const blocks = [...section.matchAll(/```sh\n(.*?)```/gs)].map(([, lines]) => lines);
  const [connect, dump, restore] = blocks;
  const PATH = [await findPostgres(box.dataDir), process.env.PATH].join(delimiter);
  const follow = async (...lines: (string | undefined)[]) => {
    const shell = box.spawn('sh', ['-c', lines.join('')], { env: { PATH } });
    return { code: await shell.exited, output: shell.output };
  };

  const old = await box.run('start').ready();
  await takesAnApplication(old, 'before@example.com');
  expect(await follow(connect, restore)).toEqual({ code: 1, output: expect.stringContaining('club.dump') });
  expect(await box.savedEmails()).toEqual(['before@example.com']);
  expect(await follow(connect, dump)).toEqual({ code: 0, output: '' });
  await old.stop();
  renameSync(join(box.dataDir, 'postgres'), join(box.folder, 'old-postgres'));

  const empty = await box.run('start').ready();
  expect(await box.savedEmails()).toEqual([]);
  // A dump from an older version knows nothing of such a table.
  await query(box.databaseUrl(), 'CREATE TABLE newer (id uuid REFERENCES subscribers)');
  // The app may be in the middle of a transaction, as this reader is until it is cut off.
  const reader = new pg.Client(box.databaseUrl()).on('error', () => undefined);
  await reader.connect();
  await reader.query('BEGIN; SELECT FROM subscribers');
  expect(await follow(connect, restore)).toEqual({
    code: 0,
    output: expect.stringMatching(/ALTER DATABASE\n$/),
  });
  expect(await empty.exited).toBe(0);

  await takesAnApplication(await box.run('start').ready(), 'after@example.com');
  expect(await box.savedEmails()).toEqual(['after@example.com', 'before@example.com']);
  const doctor = box.run('doctor');
  expect(await doctor.exited).toBe(1);
  expect(doctor.output).toMatch(/restored from a backup\. Its data is from .*cart-and-table moved/s);
  await box.run('moved').prints(/The hold has ended/);
  expect(await query(box.databaseUrl(), 'SELECT FROM restores WHERE released_at IS NULL')).toEqual([]);
});
