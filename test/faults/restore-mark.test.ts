// What Postgres itself does to a database, on clusters of this file's own. The tests follow one club through all of it.
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from '@jest/globals';
import { DataSource } from 'typeorm';
import { postgresOptions, postgresUser } from '../../src/cli/local/postgres-user.js';
import { Log } from '../../src/config/log.js';
import { Settings } from '../../src/config/settings.js';
import { createContext } from '../../src/create-app.js';
import { Hold } from '../../src/database/restores/hold.service.js';
import { ReceiptWitness } from '../../src/shipments/receipts/receipt-witness.service.js';
import { query } from '../support/database.js';
import { eventually } from '../support/eventually.js';
import { freePort } from '../support/ports.js';
import { startRedis } from '../support/redis.js';
import { backUp, postgresProgram, restore, runProgram } from '../support/restores.js';

const folder = mkdtempSync(join(tmpdir(), 'cart-and-table-clusters-'));
let [port, url, running] = [0, '', ''];
let redis: Awaited<ReturnType<typeof startRedis>>;

async function run(program: string, ...args: string[]) {
  const { code, output } = await runProgram(program, args, {
    ...postgresUser(),
    env: postgresOptions().env,
    cwd: folder,
  });
  if (code !== 0) throw new Error(output);
}
const postgres = (name: string, ...args: string[]) => run(postgresProgram(name), ...args);
const initdb = (name: string) => postgres('initdb', '--no-sync', '--auth=trust', '--username=club', name);

async function stop(mode = 'fast') {
  if (running) await postgres('pg_ctl', 'stop', `--mode=${mode}`, '-D', running);
  running = '';
}

async function start(name: string) {
  await stop();
  const options = `-p ${port} -k '' -h 127.0.0.1 -c fsync=off -c restore_command=false`;
  await postgres('pg_ctl', 'start', '-D', name, '-l', 'log', '-o', options);
  running = name;
  await eventually(async () => expect(await query(url, 'SELECT WHERE pg_is_in_recovery()')).toEqual([]));
}

/** Starts the app, gives the cause of the hold that it finds, and ends that hold. */
async function whatItNotices(meanwhile?: (witness: ReceiptWitness) => Promise<void>) {
  const settings = new Settings({ DATABASE_URL: url, REDIS_URL: redis.url, SESSION_SECRET: 'a secret' });
  const app = await createContext(settings, new Log(settings, { write: () => undefined }));
  try {
    const found = await app.get(Hold).current();
    await app.get(DataSource).query('UPDATE restores SET released_at = now()');
    await meanwhile?.(app.get(ReceiptWitness));
    return found?.cause;
  } finally {
    await app.close();
  }
}

beforeAll(async () => {
  const user = postgresUser();
  if (user) chownSync(folder, user.uid, user.gid);
  [port, redis] = [await freePort(), await startRedis()];
  url = `postgres://club@127.0.0.1:${port}/postgres`;
  await initdb('first');
  for (const copy of ['fresh', 'twin']) await run('/bin/cp', '-a', 'first', copy);
  await start('first');
  expect(await whatItNotices()).toBeUndefined();
});

afterAll(async () => {
  await Promise.all([stop('immediate'), redis.stop()]);
  rmSync(folder, { recursive: true });
});

it('a restart, a crash, and every kind of vacuum are no restore', async () => {
  await start('first');
  await stop('immediate');
  await start('first');
  for (const statement of ['VACUUM FULL', 'VACUUM FREEZE', 'CLUSTER database_mark USING database_mark_pkey'])
    await query(url, statement);
  expect(await whatItNotices()).toBeUndefined();
});

it('a standby that takes over counts as one, as does any recovery that ends in a new timeline', async () => {
  await stop();
  writeFileSync(join(folder, 'first/recovery.signal'), '');
  await start('first');
  expect(await whatItNotices()).toBe('recovery');
});

it('pg_upgrade is none, though it starts the timelines afresh', async () => {
  await stop();
  await initdb('upgraded');
  const programs = postgresProgram('');
  const ports = [`--old-port=${port}`, `--new-port=${port}`];
  await postgres(
    'pg_upgrade',
    '-b',
    programs,
    '-B',
    programs,
    '-d',
    'first',
    '-D',
    'upgraded',
    '-U',
    'club',
    ...ports,
  );
  await start('upgraded');
  expect(await whatItNotices()).toBeUndefined();
});

it('two restores in a row are both noticed, though fresh clusters give the tables the same OIDs', async () => {
  const oids = [];
  for (const cluster of ['fresh', 'twin']) {
    const dump = await backUp(url);
    await start(cluster);
    await restore(url, dump, []);
    oids.push(await query(url, `SELECT 'database_mark'::regclass::oid`));
    expect(await whatItNotices()).toBe('backup');
  }
  expect(oids[0]).toEqual(oids[1]);
});

it('a disk from a snapshot is noticed once Redis knows of a receipt that it lacks', async () => {
  await stop();
  await run('/bin/cp', '-a', 'twin', 'snapshot');
  await start('twin');
  await whatItNotices((witness) => witness.remember({ id: crypto.randomUUID(), number: 1 }));
  await start('snapshot');
  expect(await whatItNotices()).toBe('snapshot');
});
