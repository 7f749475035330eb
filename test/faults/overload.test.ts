import { once } from 'node:events';
import { Agent, get, type IncomingMessage } from 'node:http';
import { beforeAll, describe, expect, it } from '@jest/globals';
import pg from 'pg';
import { CsvExport } from '../../src/admin/csv-export.service.js';
import { createAccount } from '../support/accounts.js';
import { eventually } from '../support/eventually.js';
import { useSite } from '../support/site.js';
import { apply } from './support.js';

const site = useSite({ RATE_LIMITS: 'off', METRICS_TOKEN: 'token' });

async function request(path: string, options: object = {}) {
  const sent = get(`${site.url}${path}`, { agent: false, ...options });
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  return Object.assign(
    response.on('error', () => undefined),
    { reusedSocket: sent.reusedSocket },
  );
}

describe('exports whose readers have stalled', () => {
  let cookie = '';
  const stalledExport = () => request('/admin/applications.csv', { headers: { cookie } });
  const exporting = `FROM pg_stat_activity WHERE datname = current_database() AND query LIKE '%AS "column0"%' AND pid <> pg_backend_pid()`;
  const noneLeft = () => eventually(async () => expect(await site.sql(`SELECT ${exporting}`)).toEqual([]));
  const logged = async () => (await site.sql(`SELECT FROM activity_lines WHERE key LIKE 'export.%'`)).length;

  beforeAll(async () => {
    const { email, password } = await createAccount(site, { role: 'operator' });
    const { headers } = await site.post('/auth/sign-in', { email, password }).expect(200);
    cookie = String(/ct_session=[^;]+/.exec(String(headers['set-cookie'])));
    // More than the sockets' buffers hold.
    await site.sql(
      `UPDATE subscribers SET metadata = metadata || jsonb_build_object('about', repeat('x', 20000000)) WHERE email = $1`,
      [await apply(site)],
    );
  });

  it('are bounded in number, so that forms and readiness go on', async () => {
    const responses = await Promise.all(Array.from({ length: 10 }, stalledExport));
    const refused = responses.filter(({ statusCode }) => statusCode === 503);
    expect(refused.map(({ headers }) => headers['retry-after'])).toEqual(Array(8).fill('30'));
    expect(await logged()).toBe(2);
    expect(await site.sql(`SELECT ${exporting}`)).toHaveLength(2);
    await apply(site);
    await site.client().get('/health/ready').expect(200);
    for (const response of responses) response.destroy();
    await noneLeft();
  });

  it.each([
    ['stalledMs', 1000],
    ['totalMs', 4000],
  ] as const)('are cut off after %s, and never look whole', async (limit, ms) => {
    const { limits } = site.app.get(CsvExport);
    const usual = limits[limit];
    limits[limit] = ms;
    const response = await stalledExport();
    limits[limit] = usual;
    expect(response.statusCode).toBe(200);
    await noneLeft();
    await expect(response.toArray()).rejects.toThrow('aborted');
  });

  it('end when Postgres cuts their connection', async () => {
    const response = await stalledExport();
    await site.sql(`SELECT pg_terminate_backend(pid, 5000) ${exporting}`);
    await eventually(() => expect(site.logs.join()).toContain('terminating connection'));
    await expect(response.toArray()).rejects.toThrow('aborted');
  });
});

it('a burst of sign-ins is answered in turn or with a 503, and a later one works', async () => {
  const { email, password } = await createAccount(site);
  const answers = await Promise.all(
    Array.from({ length: 300 }, () => site.post('/auth/sign-in', { email, password: 'añ other' })),
  );
  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([422, 503]));
  expect(answers.find(({ status }) => status === 503)).toMatchObject({
    headers: { 'retry-after': '3' },
    body: { message: expect.stringContaining('try again in a few seconds') },
  });
  await site.post('/auth/sign-in', { email, password }).expect(200);
});

it('an idle connection is kept for longer than a load balancer keeps it, and at shutdown is not reset', async () => {
  const agent = new Agent({ keepAlive: true });
  const first = await request('/health/live', { agent });
  await first.toArray();
  expect(first.headers['keep-alive']).toBe('timeout=620');

  const restarted = site.restart();
  const { app } = site;
  await eventually(() => expect(app.getHttpServer().listening).toBe(false));
  const late = await request('/health/ready', { agent });
  await late.toArray();
  expect(late).toMatchObject({ reusedSocket: true, statusCode: 200, headers: { connection: 'close' } });
  await restarted;
});

it('DATABASE_POOL_SIZE bounds the connections, and readiness tells a full pool from an outage', async () => {
  await site.restart({ DATABASE_POOL_SIZE: '3' }, { worker: false });
  const blocker = new pg.Client(site.database.url);
  await blocker.connect();
  await blocker.query('BEGIN; LOCK subscribers');
  const connections = `SELECT wait_event_type AS waiting FROM pg_stat_activity
    WHERE datname = current_database() AND application_name = 'cart-and-table'`;
  const posts = Promise.all([apply(site), apply(site)]);
  try {
    await eventually(async () =>
      expect(await site.sql(connections)).toEqual(Array(2).fill({ waiting: 'Lock' })),
    );
    await site.client().get('/health/ready').expect(200, { status: 'busy', postgres: 'up' });
    const { text } = await site.client().get('/metrics').auth('token', { type: 'bearer' });
    expect(text).toContain('postgres_up 1');
    expect(await site.sql(connections)).toHaveLength(2);
  } finally {
    await blocker.end();
  }
  await posts;
  await site.database.whileDown(async () => {
    await site.client().get('/health/ready').expect(503, { status: 'unavailable', postgres: 'down' });
  });
});

it('the smallest pool still saves and mails', async () => {
  await site.restart({ DATABASE_POOL_SIZE: '3', RATE_LIMITS: 'on' });
  for (const email of await Promise.all([apply(site), apply(site), apply(site)]))
    await site.inbox.next(email);
});
