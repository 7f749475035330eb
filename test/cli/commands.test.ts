import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { freePort } from '../../src/cli/local/ports.js';
import { createDatabase } from '../support/database.js';
import { startInbox } from '../support/inbox.js';
import { startRedis } from '../support/redis.js';
import { apply, Sandbox } from './sandbox.js';

const box = new Sandbox();

test('--help lists the commands, --version gives the version, and anything else is refused', async () => {
  expect((await box.result('--help')).output).toMatch(/start .*web .*worker .*migrate /s);
  expect((await box.result('--version')).output).toMatch(/^\d+\.\d+\.\d+$/);
  for (const words of ['strat', 'start now']) {
    expect(await box.result(words)).toEqual({
      code: 1,
      output: `"${words}" is not a command. \`cart-and-table --help\` lists them.`,
    });
  }
});

test('a busy port gets one line', async () => {
  const other = createServer().listen(box.port, '127.0.0.1');
  await once(other, 'listening');
  expect(await box.result('start').finally(() => other.close())).toEqual({
    code: 1,
    output: `Port ${box.port} is in use. Stop what is using it, or set PORT to another.`,
  });
});

test.each(['web', 'worker', 'migrate'])('%s names an unreachable database in one line', async (command) => {
  const nobody = `127.0.0.1:${await freePort()}`;
  const env = {
    DATABASE_URL: `postgres://club:hunter2@${nobody}/club`,
    REDIS_URL: `redis://${nobody}`,
    SMTP_URL: `smtp://${nobody}`,
  };
  expect(await box.result(command, env)).toEqual({
    code: 1,
    output: `Cannot connect to Postgres at ${nobody} (connect ECONNREFUSED ${nobody}). Check DATABASE_URL.`,
  });
});

test.each(['start', 'migrate'])('in production, %s runs no local service', async (command) => {
  const { code, output } = await box.result(command, { NODE_ENV: 'production' });
  expect(code).toBe(1);
  expect(output).toMatch(/DATABASE_URL is not set.*REDIS_URL is not set.*SMTP_URL is not set/s);
  expect(existsSync(box.dataDir)).toBe(false);
});

test.each(['web', 'worker'])('in production, %s does not start on a movable clock', async (command) => {
  const { code, output } = await box.result(command, { NODE_ENV: 'production', CLOCK_FILE: 'offset' });
  expect(code).toBe(1);
  expect(output).toContain('CLOCK_FILE is set: expected the real time in production.');
});

test('data of another Postgres version is explained and left alone', async () => {
  mkdirSync(join(box.dataDir, 'postgres'), { recursive: true });
  writeFileSync(join(box.dataDir, 'postgres/PG_VERSION'), '8\n');
  const { code, output } = await box.result('start');
  expect(code).toBe(1);
  expect(output).toMatch(/holds data of Postgres 8, but this machine has Postgres \d+.*To upgrade/s);
  expect(readdirSync(box.dataDir, { recursive: true })).toEqual(['postgres', 'postgres/PG_VERSION']);
});

test('a DATA_DIR that is a file gets one line', async () => {
  writeFileSync(box.dataDir, '');
  const { code, output } = await box.result('start');
  box.dataDir = box.folder;
  expect(code).toBe(1);
  expect(output).toMatch(/^[^\n]*not a directory[^\n]*\.data[^\n]*$/);
});

test('one-off commands take turns to run the local Postgres, and stop it after', async () => {
  const results = await Promise.all([box.result('migrate'), box.result('migrate')]);
  expect(results.map(({ code }) => code)).toEqual([0, 0]);
  expect(results.filter(({ output }) => /^Ran /m.test(output))).toHaveLength(1);
  expect(box.runningServices()).toEqual([]);
});

test('web takes an application alone, and worker sends its mail later', async () => {
  expect((await box.result('worker')).output).toMatch(/DATABASE_URL.*REDIS_URL.*SMTP_URL is not set/s);

  const [database, redis, inbox] = await Promise.all([createDatabase(), startRedis(), startInbox()]);
  const env = { DATABASE_URL: database.url, REDIS_URL: redis.url, SMTP_URL: inbox.url };
  try {
    const web = await box.run('web', env).prints(/The site is running/);
    await apply(`http://127.0.0.1:${box.port}`, 'halves@example.com');
    expect(await web.stop()).toBe(0);
    expect(inbox.offered).toEqual([]);

    const worker = await box.run('worker', env).prints(/The mail worker is running/);
    await inbox.next('halves@example.com');
    expect(await worker.stop()).toBe(0);
  } finally {
    await Promise.all([redis.stop(), inbox.stop()]);
  }
});
