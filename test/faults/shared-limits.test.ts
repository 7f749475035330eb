import { afterAll, beforeAll, expect, it } from '@jest/globals';
import type { NestExpressApplication } from '@nestjs/platform-express';
import supertest from 'supertest';
import { Log } from '../../src/config/log.js';
import { Settings } from '../../src/config/settings.js';
import { createApp, startWorker } from '../../src/create-app.js';
import { newAddress, useSite } from '../support/site.js';
import { apply } from './support.js';

const MAIL_RATE = 10;

const site = useSite({ MAIL_RATE: String(MAIL_RATE) });

/** A second copy of the product, which shares only Postgres and Redis with the first. */
let twin: NestExpressApplication;
const twinLogs: string[] = [];

beforeAll(async () => {
  await site.restart({}, { worker: false });
  const settings = new Settings(site.environment);
  twin = await createApp(settings, new Log(settings, { write: (line) => twinLogs.push(line) }));
  await twin.listen(0, '127.0.0.1');
});
afterAll(() => twin.close());

it('a client’s posts are counted together by two web servers', async () => {
  const [address, urls] = [newAddress(), [site.url, await twin.getUrl()]];
  const answers = await Promise.all(
    urls.flatMap((url) =>
      Array.from({ length: 15 }, () =>
        supertest(url).post('/applications').set('X-Forwarded-For', address).accept('json').send({}),
      ),
    ),
  );
  expect(answers.filter(({ status }) => status === 422)).toHaveLength(20);
  expect(answers.filter(({ status }) => status === 429)).toHaveLength(10);
});

it('MAIL_RATE caps what two workers send together', async () => {
  await Promise.all(Array.from({ length: 20 }, () => apply(site)));
  const began = performance.now();
  for (const app of [site.app, twin]) startWorker(app);
  await site.mailSettled();

  // A floor, which a slow machine can only help: two separate limits would take half as long.
  expect(performance.now() - began).toBeGreaterThan((39 / MAIL_RATE) * 1000);
  expect(site.inbox.offered).toHaveLength(40);
  for (const logs of [site.logs, twinLogs]) expect(logs.join()).toContain('Mail sent');
});
