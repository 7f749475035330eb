import { expect, it } from '@jest/globals';
import { apply, failedMail } from '../support/desk.js';
import { eventually } from '../support/eventually.js';
import { useSite } from '../support/site.js';

const site = useSite({ METRICS_TOKEN: 'a-token' });
const scrape = async () =>
  (await site.client().get('/metrics').auth('a-token', { type: 'bearer' }).expect(200)).text;

it('are closed without the token', async () => {
  await site.client().get('/metrics').expect(401);
  await site.client().get('/metrics').auth('another', { type: 'bearer' }).expect(401);
});

it('count requests by route, cache hits included, and never by path', async () => {
  await eventually(async () =>
    expect((await site.client().get('/')).headers['x-request-id']).toBeUndefined(),
  );
  await site.client().get('/');
  await site.client().get('/made-up-path').expect(404);
  await scrape();
  const text = await scrape();
  expect(text).toContain('http_requests_total{method="GET",route="/",status="200",cache="hit"} 2\n');
  expect(text).toContain('http_request_duration_seconds_count{method="GET",route="/"}');
  expect(text).not.toContain('made-up');
});

it('give sends by outcome, and the outbox’s depth and age', async () => {
  await failedMail(site);
  await site.mailSettled();
  await site.restart({}, { worker: false });
  await apply(site);
  await site.sql(`UPDATE outbox SET created_at = now() - interval '1000 seconds' WHERE state = 'waiting'`);
  const text = await scrape();
  expect(text).toContain('mail_sends_total{outcome="sent"} 1\n');
  expect(text).toContain('mail_sends_total{outcome="refused"} 1\n');
  expect(text).toContain('outbox_depth 2\n');
  expect(text).toMatch(/^outbox_oldest_waiting_seconds 10\d\d/m);
});

it('still answer while Postgres is down', async () => {
  await site.database.whileDown(async () => expect(await scrape()).toContain('postgres_up 0'));
});

it('do not exist until the token is set', async () => {
  await site.restart({ METRICS_TOKEN: '' });
  await site.client().get('/metrics').set('Authorization', 'Bearer undefined').expect(404);
});
