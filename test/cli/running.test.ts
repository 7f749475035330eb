// What holds while `start` is running. These tests share one.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import pg from 'pg';
import { tryPort } from '../../src/cli/local/ports.js';
import { expectAccessible, hydrated, PHONE } from '../support/browser.js';
import { eventually } from '../support/eventually.js';
import { launchBrowser } from '../support/launch.js';
import { apply, mailArrives, Sandbox, SERVICES, type Run } from './sandbox.js';

const box = new Sandbox({ shared: true });
let run: Run;

beforeAll(async () => {
  run = await box.run('start').ready();
});

test('the local services are closed to other users and other sites', async () => {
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
  const postgres = box.pidOf('postgres');

  expect(await box.result('start')).toEqual({
    code: 1,
    output: `Another copy (process ${String(run.child.pid)}) is already running on ${box.dataDir}. Stop that first, or set another DATA_DIR.`,
  });
  expect(await box.result('migrate')).toEqual({ code: 0, output: 'The database is up to date.' });
  expect(box.pidOf('postgres')).toBe(postgres);
  expect(box.runningServices()).toEqual(SERVICES);
});

test('a newcomer joins the waitlist, fixes a typo, and confirms by clicking in the local inbox', async () => {
  const browser = await launchBrowser();
  try {
    const context = await browser.newContext();
    const page = await context.newPage();
    await page.setViewportSize(PHONE);
    const home = await page.goto(`${run.address('Site')}/waitlist`);
    expect(home?.headers()['x-frame-options']).toBe('DENY');
    await hydrated(page);
    await page.getByLabel('Name', { exact: true }).fill('Mara');
    const email = page.getByLabel('Email', { exact: true });
    await email.fill('mara@example.con');
    const suggestion = page.getByRole('button', { name: 'Did you mean mara@example.com?' });
    await suggestion.waitFor();
    await expectAccessible(page);
    await suggestion.click();
    await eventually(async () => expect(await email.inputValue()).toBe('mara@example.com'));
    await page.getByRole('button', { name: 'Join the Waitlist' }).click();

    const [inbox] = await Promise.all([
      context.waitForEvent('page'),
      page.getByRole('main').getByRole('link', { name: 'Open the local inbox' }).click(),
    ]);
    await inbox
      .getByText(/^Confirm your place/)
      .first()
      .click();
    const button = inbox.frameLocator('iframe').getByRole('link', { name: 'Confirm my place' });
    await button.and(inbox.frameLocator('iframe').locator('[target]')).waitFor();
    const [opened] = await Promise.all([context.waitForEvent('page'), button.click()]);
    await hydrated(opened);
    await opened.getByRole('button', { name: 'Confirm my place' }).click();
    await opened.waitForURL(/waitlist\/entry/);
  } finally {
    await browser.close();
  }
});

test('a Redis that dies is started again, and the mail that waited goes out', async () => {
  process.kill(box.pidOf('redis'), 'SIGKILL');
  await apply(run.address('Site'), 'waited@example.com');
  await run.prints(/The local redis stopped/);
  await mailArrives(run.address('Inbox'), 'waited@example.com');
});

// This one stops the command, so it comes last.
test('a connection that never sent a request is dropped at once, while a request in flight finishes', async () => {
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
