import { afterAll, describe, expect, it, jest } from '@jest/globals';
import { DataSource } from 'typeorm';
import { Clock } from '../../src/config/clock.js';
import { Log } from '../../src/config/log.js';
import { Settings } from '../../src/config/settings.js';
import { createContext, startWorker } from '../../src/create-app.js';
import { Pruning } from '../../src/database/pruning.service.js';
import { LongWork } from '../../src/jobs/long-work.service.js';
import { lastDue, schedules } from '../../src/jobs/schedules.js';
import { Schedules } from '../../src/jobs/schedules.service.js';
import { eventually } from '../support/eventually.js';
import { movableClock } from '../support/movable-clock.js';
import { useSite } from '../support/site.js';

const HOUR = 3_600_000;
const clock = movableClock();
clock.moveTo('2031-03-02T20:10:00Z');
const site = useSite(clock.env);
afterAll(clock.remove);

function anotherProcess() {
  const settings = new Settings(site.environment);
  return createContext(settings, new Log(settings, { write: () => undefined }));
}

const thisHour = () => lastDue(schedules.pruning, clock.now());
const prunedThisHour = () =>
  eventually(async () =>
    expect(
      await site.sql(`SELECT FROM schedule_runs WHERE name = 'pruning' AND due_at = $1`, [thisHour()]),
    ).toHaveLength(1),
  );

async function watchPruning() {
  await prunedThisHour();
  const step = jest.fn(() => Promise.resolve());
  site.app.get(Pruning).add('watched', step);
  return step;
}

describe('the clock', () => {
  it('moves the countdown of a page that was cached', async () => {
    const home = async () => (await site.client().get('/')).text;
    await eventually(async () =>
      expect((await site.client().get('/')).headers['x-request-id']).toBeUndefined(),
    );
    expect(await home()).toContain('2031-03-15T07:00:00.000Z');
    clock.moveTo('2031-03-20T20:10:00Z');
    expect(await home()).toContain('2031-04-15T07:00:00.000Z');
    expect(site.app.get(Clock).today()).toMatchObject({ date: '2031-03-20', month: '2031-03' });
  });

  it.each([
    ['2031-03-09T10:59:00Z', '2031-03-08T12:00:00.000Z'],
    ['2031-03-09T11:00:00Z', '2031-03-09T11:00:00.000Z'],
    ['2031-01-01T09:00:00Z', '2030-12-31T12:00:00.000Z'],
  ])('at %s, a daily run at 4 in Portland last fell due at %s', (now, due) => {
    expect(lastDue({ dailyAtHour: 4 }, new Date(now)).toISOString()).toBe(due);
  });
});

describe('a schedule', () => {
  it('runs once for two workers, and once for all the hours that were missed', async () => {
    const step = await watchPruning();
    const other = await anotherProcess();
    other.get(Pruning).add('watched', step);
    startWorker(other);
    clock.moveBy(5 * HOUR);
    await Promise.all([site.app, other].map((app) => app.get(Schedules).runDue()));
    await prunedThisHour();
    await other.get(Schedules).runDue();
    await other.close();
    expect(step).toHaveBeenCalledTimes(1);
  });

  it('runs on time while Redis is down', async () => {
    const step = await watchPruning();
    await site.redis.stop();
    clock.moveBy(HOUR);
    await prunedThisHour().finally(site.redis.start);
    expect(step).toHaveBeenCalledTimes(1);
  });

  it('is run again after it fails', async () => {
    const step = await watchPruning();
    step.mockRejectedValueOnce(new Error('A passing fault'));
    clock.moveBy(HOUR);
    await prunedThisHour();
    expect(step).toHaveBeenCalledTimes(2);
  });

  it('waits for the lease of a killed worker to expire, and then runs', async () => {
    const step = await watchPruning();
    await eventually(() =>
      site.sql(`INSERT INTO job_leases VALUES ('schedule:pruning', gen_random_uuid(), 'infinity')`),
    );
    clock.moveBy(HOUR);
    await site.app.get(Schedules).runDue();
    expect(step).not.toHaveBeenCalled();
    await site.sql('UPDATE job_leases SET expires_at = now()');
    await prunedThisHour();
    expect(step).toHaveBeenCalledTimes(1);
  });

  it('with no handler keeps the worker from starting', () => {
    Object.assign(schedules, { orphan: { everyMinutes: 1 } });
    try {
      expect(() => startWorker(site.app)).toThrow('no handler: orphan');
    } finally {
      Reflect.deleteProperty(schedules, 'orphan');
    }
  });
});

describe('long work', () => {
  const request = () => site.app.get(LongWork).request(site.app.get(DataSource).manager, 'counting');
  const finished = () =>
    eventually(async () =>
      expect(await site.sql(`SELECT FROM work_requests WHERE name = 'counting'`)).toEqual([]),
    );

  it('goes on past a failed batch until nothing is left', async () => {
    const batch = jest.fn(() => Promise.resolve(false));
    batch.mockResolvedValueOnce(true).mockRejectedValueOnce(new Error('A passing fault'));
    site.app.get(LongWork).register('counting', batch);
    await request();
    await finished();
    expect(batch).toHaveBeenCalledTimes(3);
  });

  it('keeps a request that comes during its last batch', async () => {
    const batch = jest.fn(() => Promise.resolve(false));
    batch.mockImplementationOnce(() => request().then(() => false));
    site.app.get(LongWork).register('counting', batch);
    await request();
    await finished();
    expect(batch).toHaveBeenCalledTimes(2);
  });

  it('is finished by another process when its worker stops halfway', async () => {
    const endless = jest.fn(() => site.sql('SELECT').then(() => true));
    site.app.get(LongWork).register('counting', endless);
    await request();
    await eventually(() => expect(endless).toHaveBeenCalled());
    await site.restart({}, { worker: false });

    const last = jest.fn(() => Promise.resolve(false));
    site.app.get(LongWork).register('counting', last);
    await site.app.get(LongWork).finish('counting');
    expect(last).toHaveBeenCalledTimes(1);
    await finished();
  });
});
