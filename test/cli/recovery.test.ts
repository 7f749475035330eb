import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { mailArrives, Sandbox, SERVICES, takesAnApplication, type Run } from './sandbox.js';

const box = new Sandbox();

async function killedAfterAnApplication(): Promise<Run> {
  const run = await box.run('start').ready();
  await takesAnApplication(run, 'before@example.com');
  run.child.kill('SIGKILL');
  await once(run.child, 'exit');
  return run;
}

test('after kill -9, the next start replaces the services that were left running', async () => {
  const killed = await killedAfterAnApplication();
  expect(box.runningServices()).toEqual(SERVICES);

  const next = await box.run('start').ready();
  expect(next.address('Inbox')).toBe(killed.address('Inbox'));
  await takesAnApplication(next, 'after@example.com');
  await mailArrives(next.address('Inbox'), 'before@example.com');
  expect(await box.savedEmails()).toEqual(['after@example.com', 'before@example.com']);
});

test('after a power cut, it starts with all data and spares the process that now has the old pids', async () => {
  await killedAfterAnApplication();
  for (const name of SERVICES) process.kill(box.pidOf(name), 'SIGKILL');
  await box.servicesEnd();

  const bystander = box.spawn('sleep', ['300']);
  for (const file of [...SERVICES.map((name) => `run/${name}.pid`), 'postgres/postmaster.pid']) {
    writeFileSync(join(box.dataDir, file), box.file(file).replace(/^\d+/, String(bystander.child.pid)));
  }
  writeFileSync(join(box.dataDir, 'redis/dump.rdb'), 'half a snapshot');

  await takesAnApplication(await box.run('start').ready(), 'after@example.com');
  expect(await box.savedEmails()).toEqual(['after@example.com', 'before@example.com']);
  expect(bystander.ended).toBe(false);
});
