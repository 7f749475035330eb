import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { afterEach, beforeAll, beforeEach, describe, expect, it } from '@jest/globals';
import { Sandbox, type Run } from '../cli/sandbox.js';
import { eventually } from '../support/eventually.js';
import { anApplication } from '../support/samples.js';
import { useSite } from '../support/site.js';
import { becomes, mailTo, oneMail, production, startFreezer, startSlowInbox } from './support.js';

const site = useSite();
const box = new Sandbox();
let inbox: Awaited<ReturnType<typeof startSlowInbox>>;

beforeAll(() => site.restart({}, { worker: false }));
beforeEach(async () => {
  inbox = await startSlowInbox();
});
afterEach(() => inbox.stop());

const run = (command: 'web' | 'worker', env: Record<string, string> = {}) =>
  box
    .run(command, { ...site.environment, PORT: String(box.port), SMTP_URL: inbox.url, ...env })
    .prints(/is running/);

/** A post that the server has begun to read. Calling the result sends its body, and gives the status. */
async function beginPost() {
  const post = request(`http://127.0.0.1:${box.port}/applications`, {
    method: 'POST',
    agent: false,
    headers: { Accept: 'application/json', 'Content-Type': 'application/json', Expect: '100-continue' },
  }).on('error', () => undefined);
  await once(post, 'continue');
  return async (form: object) => {
    const [response] = (await once(post.end(JSON.stringify(form)), 'response')) as [IncomingMessage];
    return response.resume().statusCode;
  };
}

/** A web process in the middle of a request, and a worker in the middle of a send. */
async function busyProcesses(env?: Record<string, string>) {
  const email = await oneMail(site);
  const [web, worker] = await Promise.all([run('web', env), run('worker', env)]);
  const [finishPost] = await Promise.all([beginPost(), inbox.has(1)]);
  return { web, worker, email, finishPost };
}

async function terminate(web: Run, worker: Run) {
  for (const { child } of [web, worker]) child.kill('SIGTERM');
  await worker.prints(/is stopping/);
  await eventually(() => expect(fetch(`http://127.0.0.1:${box.port}/health/live`)).rejects.toThrow());
}

describe('SIGTERM', () => {
  it.each(['up', 'down'])('finishes a request and a send in flight, with Redis %s', async (redis) => {
    const { web, worker, email, finishPost } = await busyProcesses();
    if (redis === 'down') await site.redis.stop();
    await terminate(web, worker);

    const form = anApplication();
    expect(await finishPost(form)).toBe(200);
    inbox.replies[0]?.();
    expect(await Promise.all([web.exited, worker.exited])).toEqual([0, 0]);
    if (redis === 'down') await site.redis.start();
    expect(await mailTo(site, email)).toMatchObject({ state: 'sent', attempts: 1 });
    expect(await mailTo(site, form.email)).toMatchObject({ state: 'waiting', leased_until: null });
  });

  it('with Postgres down answers the request, and waits to record the send', async () => {
    const { web, worker, email, finishPost } = await busyProcesses();
    await site.database.whileDown(async () => {
      await terminate(web, worker);
      expect(await finishPost(anApplication())).toBe(503);
      expect(await web.exited).toBe(0);
      inbox.replies[0]?.();
      await worker.prints(/Waiting for Postgres to record/);
    });
    expect(await worker.exited).toBe(0);
    expect(await mailTo(site, email)).toMatchObject({ state: 'sent' });
  });

  it('ends both even when the client, Postgres, Redis and SMTP have all gone silent', async () => {
    const [postgres, redis] = [await startFreezer(site.database.url), await startFreezer(site.redis.url)];
    const { web, worker, email } = await busyProcesses({ DATABASE_URL: postgres.url, REDIS_URL: redis.url });
    await fetch(`http://127.0.0.1:${box.port}/health/ready`); // Leaves a connection in the pool.
    postgres.freeze();
    redis.freeze();

    expect(await Promise.all([web.stop(), worker.stop()])).toEqual([0, 0]);
    expect(await mailTo(site, email)).toMatchObject({ state: 'waiting' });
    await Promise.all([postgres.stop(), redis.stop()]);
  });
});

describe('in production, a worker that is stopped', () => {
  it('writes its log’s last lines', async () => {
    await oneMail(site);
    const worker = await run('worker', production);
    await inbox.has(1);
    worker.child.kill('SIGTERM');
    await worker.prints(/is stopping/);
    inbox.replies[0]?.();
    expect(await worker.exited).toBe(0);
    expect(JSON.parse(worker.output.trim().split('\n').at(-1) ?? '')).toMatchObject({ msg: 'Mail sent' });
  });
});

it('after SIGKILL in mid-send, another worker takes the lease over', async () => {
  const email = await oneMail(site);
  const worker = await run('worker', { MAIL_TIMEOUT_SECONDS: '5' });
  await inbox.has(1);
  await worker.stop('SIGKILL');
  const leased = await mailTo(site, email);
  expect(leased).toMatchObject({ state: 'waiting', leased_until: expect.anything() });

  await site.restart();
  await becomes(site, email, { state: 'sent' });
  expect(site.inbox.all(email).map(({ messageId }) => messageId)).toEqual([leased?.message_id]);
  const [{ waited } = {}] = await site.sql('SELECT finished_at > $1 AS waited FROM outbox', [
    leased?.leased_until,
  ]);
  expect(waited).toBe(true);
});
