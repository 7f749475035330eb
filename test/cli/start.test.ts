import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, jest, test } from '@jest/globals';
import pg from 'pg';
import { tryPort } from '../../src/cli/local/ports.js';
import { packageRoot } from '../../src/config/package-root.js';
import { mailArrives, Sandbox, SERVICES, takesAnApplication } from './sandbox.js';

jest.setTimeout(180_000);
const box = new Sandbox();

test('delivers mail and keeps everything across a restart, under a closed, long path with spaces', async () => {
  box.dataDir = join(box.folder, "the club's data", 'long '.repeat(30), 'é'.repeat(60));
  mkdirSync(box.dataDir, { recursive: true, mode: 0o700 });
  const first = await box.run('start').ready();
  await takesAnApplication(first, 'first@example.com');
  const secret = box.file('secrets', 'session');
  expect(await first.stop('SIGINT')).toBe(0);
  expect(box.runningServices()).toEqual([]);

  const second = await box.run('start').ready();
  expect(await box.savedEmails()).toEqual(['first@example.com']);
  expect(second.address('Inbox')).toBe(first.address('Inbox'));
  await mailArrives(second.address('Inbox'), 'first@example.com');
  expect(box.file('secrets', 'session')).toBe(secret);
  expect(await second.stop('SIGTERM')).toBe(0);
});

test('the local services are closed to other users and other sites', async () => {
  const run = await box.run('start').ready();

  await expect(new pg.Client(box.databaseUrl('guess')).connect()).rejects.toThrow(/password authentication/);
  const redis = connect(Number(box.file('run', 'redis.port')), '127.0.0.1');
  redis.write('PING\r\n');
  expect(String(await once(redis, 'data'))).toMatch(/^-NOAUTH/);
  redis.destroy();

  // A port that is taken on every address is also taken on this one, which only Linux has.
  for (const name of process.platform === 'linux' ? [...SERVICES, 'smtp'] : []) {
    await tryPort(Number(box.file('run', `${name}.port`)), '127.0.0.2');
  }

  const pids = SERVICES.map((name) => box.pidOf(name)).join(',');
  const commandLines = execFileSync('ps', ['-ww', '-o', 'args=', '-p', pids], { encoding: 'utf8' });
  expect(commandLines.trim().split('\n')).toHaveLength(3);
  for (const name of ['postgres', 'redis']) expect(commandLines).not.toContain(box.file('secrets', name));

  const open = readdirSync(box.dataDir).filter((name) => statSync(join(box.dataDir, name)).mode & 0o077);
  expect(open).toEqual([]);
  const headers = { Origin: 'https://elsewhere.example' };
  await expect(fetch(`${run.address('Inbox')}/api/email`, { headers })).rejects.toThrow();
});

test('a second copy on the same folder gets one line, and a one-off command joins the first', async () => {
  const first = await box.run('start').ready();
  const postgres = box.pidOf('postgres');

  expect(await box.result('start')).toEqual({
    code: 1,
    output: `Another copy (process ${String(first.child.pid)}) is already running on ${box.dataDir}. Stop that first, or set another DATA_DIR.`,
  });
  expect(await box.result('migrate')).toEqual({ code: 0, output: 'The database is up to date.' });
  expect(box.pidOf('postgres')).toBe(postgres);
  expect(box.runningServices()).toEqual(SERVICES);
});

test.each(['SIGTERM', 'SIGKILL'] as const)('%s to npm start stops everything', async (signal) => {
  const npm = await box.spawn('npm', ['start'], { cwd: packageRoot }).ready();
  expect(npm.output).not.toMatch(/Installing|Building/);
  await npm.stop(signal);
  expect(box.runningServices()).toEqual([]);
  await expect(fetch(npm.address('Site'))).rejects.toThrow();
});

test('a connection that never sent a request is dropped at once, while a request in flight finishes', async () => {
  const run = await box.run('start').ready();
  const [unused, busy] = [connect(box.port, '127.0.0.1'), connect(box.port, '127.0.0.1')];
  const headers = [
    'Host: localhost',
    'Content-Type: application/json',
    'Content-Length: 2',
    'Expect: 100-continue',
  ];
  busy.write(`POST /applications HTTP/1.1\r\n${headers.join('\r\n')}\r\n\r\n`);
  await once(busy, 'data');

  const stopped = run.stop('SIGINT');
  await once(unused, 'close');
  busy.write('{}');
  expect(String(await Promise.race([once(busy, 'data'), stopped]))).toMatch(/^HTTP\/1.1 422/);
  busy.destroy();
  expect(await stopped).toBe(0);
});

test('SIGTERM to npx stops everything', async () => {
  const env = { npm_config_cache: join(box.folder, 'npm-cache') };
  const npx = await box.spawn('npx', ['cart-and-table', 'start'], { cwd: packageRoot, env }).ready();
  await npx.stop();
  expect(box.runningServices()).toEqual([]);
});

test('Ctrl-C in the middle of a first start leaves nothing running, and the next start works', async () => {
  const interrupted = await box.run('start').prints(/Creating the database/);
  await interrupted.stop('SIGINT');
  await box.servicesEnd();
  await takesAnApplication(await box.run('start').ready(), 'next@example.com');
});
