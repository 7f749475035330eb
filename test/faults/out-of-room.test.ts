import { expect, it } from '@jest/globals';
import { examinePostgres, examineRedis } from '../../src/cli/doctor/services.js';
import { Settings } from '../../src/config/settings.js';
import { askRedis } from '../../src/database/redis.js';
import { apply, useDesk } from '../support/desk.js';
import { eventually } from '../support/eventually.js';
import { alertsAt } from '../support/restores.js';
import { useSite } from '../support/site.js';

const site = useSite({ METRICS_TOKEN: 'a token for the metrics' });
const desk = useDesk(site);

async function expectEveryoneToSay(ready: object, metric: string, words: RegExp) {
  await eventually(() =>
    site
      .client()
      .get('/health/ready')
      .expect(200, { status: 'full', ...ready }),
  );
  const { text } = await site.client().get('/metrics').auth('a token for the metrics', { type: 'bearer' });
  expect(text.match(/^\w+_full 1$/gm)).toEqual([metric]);
  expect((await alertsAt(desk)).full).toMatchObject([{ text: expect.stringMatching(words) }]);
  const settings = new Settings(site.environment);
  const diagnoses = [...(await examinePostgres(settings)), ...(await examineRedis(settings))];
  expect(diagnoses.filter(({ verdict }) => verdict === 'FAULT')).toMatchObject([
    { text: expect.stringMatching(words) },
  ]);
}

it('a Redis at maxmemory is named, and its mail leaves once it has room', async () => {
  const limit = (bytes: number) =>
    askRedis(site.redis.url, (redis) => redis.config('SET', 'maxmemory', bytes));
  await limit(1);
  const { email } = await apply(site);
  await expectEveryoneToSay({ postgres: 'up', redis: 'full' }, 'redis_full 1', /maxmemory/);
  await limit(0);
  await site.inbox.next(email);
  await eventually(() => site.client().get('/health/ready').expect(200, { status: 'ok', postgres: 'up' }));
});

it('so is a Postgres that its host has made read-only, as hosts do when the disk is full', async () => {
  const name = new URL(site.database.url).pathname.slice(1);
  await site.sql(`ALTER DATABASE ${name} SET default_transaction_read_only = on`);
  await site.database.whileDown(() => Promise.resolve());
  await expectEveryoneToSay({ postgres: 'full' }, 'postgres_full 1', /disk is full/);
});
