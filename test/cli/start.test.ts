import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { packageRoot } from '../../src/config/package-root.js';
import { mailArrives, Sandbox, takesAnApplication } from './sandbox.js';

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

test.each(['SIGTERM', 'SIGKILL'] as const)('%s to npm start stops everything', async (signal) => {
  const npm = await box.spawn('npm', ['start'], { cwd: packageRoot }).ready();
  expect(npm.output).not.toMatch(/Installing|Building/);
  await npm.stop(signal);
  expect(box.runningServices()).toEqual([]);
  await expect(fetch(npm.address('Site'))).rejects.toThrow();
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
