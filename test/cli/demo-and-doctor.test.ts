import { randomBytes } from 'node:crypto';
import { describe, expect, it } from '@jest/globals';
import { Redis } from 'ioredis';
import { CASH_TOTALS } from '../../src/memberships/cashbook/queries.js';
import { STAYS } from '../../src/memberships/stays.js';
import { countedLines } from '../../src/shipments/costs/cost-lines.js';
import { signedInClient } from '../support/accounts.js';
import { booksCsv, expectCashbookToAddUp } from '../support/books.js';
import { createDatabase } from '../support/database.js';
import { apply } from '../support/desk.js';
import { startInbox } from '../support/inbox.js';
import { freePort } from '../support/ports.js';
import { useSite } from '../support/site.js';
import { startStripe } from '../support/stripe/server.js';
import { Sandbox, takesAnApplication, type Run } from './sandbox.js';

const site = useSite();
const box = new Sandbox();
const PRODUCTION = {
  NODE_ENV: 'production',
  PUBLIC_URL: 'https://club.test',
  SESSION_SECRET: randomBytes(32).toString('hex'),
  MAIL_FROM: 'hello@club.test',
  SUPPORT_EMAIL: 'help@club.test',
  OPERATOR_EMAIL: 'owner@club.test',
  POSTAL_ADDRESS: '1 SE Main St, Portland, OR 97214',
  CLOCK_FILE: '',
  RATE_LIMITS: '',
};

describe('demo', () => {
  const counts = () =>
    site.sql(
      `SELECT (SELECT count(*) FROM subscribers) AS records, (SELECT count(*) FROM outbox) AS mails,
         (SELECT count(*) FROM cards) AS cards, (SELECT count(*) FROM ledger) AS ledger`,
    );
  const signInFrom = (output: string) => {
    const [, email = '', password = ''] = /Email +(\S+)\s+Password +(\S+)/.exec(output) ?? [];
    return { email, password };
  };

  it('fills an empty club beside a running worker, repeatably and sending nothing, but never mixes with real records', async () => {
    expect(await box.result('demo', site.environment)).toMatchObject({ code: 0 });
    const first = await counts();
    expect(first).toMatchObject([{ mails: '0' }]);
    const { output } = await box.result('demo', site.environment);
    expect(await counts()).toEqual(first);

    const operator = await signedInClient(site, signInFrom(output));
    expect((await operator.get('/admin/applications')).text).toContain('Demo Noodle Cart');
    expect((await operator.get('/admin')).text).toMatch(/Demo Berry Pies is \d+ cards short/);
    expect((await operator.get('/admin')).text).toContain('23 accepted of 29 sent, or 79%');
    expect((await operator.get('/account/cards')).text).toContain('$72 to spend, on 6 cards');
    expect(await site.sql('SELECT id FROM redemptions WHERE phone_id IS NULL')).toEqual([]);
    await expectCashbookToAddUp(site);
    const margins = Object.values(await booksCsv(operator)).map((month) => Number(month.Margin));
    expect(margins.filter((margin) => margin > 0).length).toBeGreaterThanOrEqual(6);
    await site.mailSettled();
    expect(site.inbox.offered).toEqual([]);

    const printed = (label: string) =>
      new RegExp(`^  ${label} +(?:\\S+token=)?(\\S+)`, 'm').exec(output)?.[1];
    await operator
      .post('/counter/invitation')
      .send({ token: printed('Counter') })
      .expect(303);
    await operator
      .post('/counter/redemptions')
      .accept('json')
      .send({ code: printed('Code'), amount: '4.50' })
      .expect(200);
    expect((await operator.get('/account/cards')).text).toContain('$67.50 to spend');
    await site.post('/gift/acceptance', { token: printed('Gift') }).expect(200);

    await apply(site);
    const mixed = await counts();
    expect(await box.result('demo', site.environment)).toMatchObject({
      code: 1,
      output: expect.stringContaining('has real records'),
    });
    expect(await counts()).toEqual(mixed);
  });

  it('is retired when its database goes into production', async () => {
    const database = await createDatabase();
    const env = { ...site.environment, DATABASE_URL: database.url };
    await box.result('demo', env);
    const live = () =>
      database.sql(`SELECT (SELECT count(*) FROM partners WHERE published)::int AS partners,
        (SELECT sum(months) > 0 FROM ledger) AS months, (SELECT count(*) FROM gifts)::int AS gifts,
        EXISTS (SELECT FROM switches WHERE is_on) AS switches, (SELECT count(counter_since) FROM partners)::int AS counters,
        (SELECT count(*) FROM counter_phones WHERE removed_at IS NULL)::int AS phones`);
    expect(await live()).toEqual([
      { partners: 6, months: true, gifts: 1, switches: true, counters: 1, phones: 2 },
    ]);
    const books = () =>
      database.sql(`SELECT EXISTS (SELECT FROM (${CASH_TOTALS}) AS totals WHERE cents <> 0) AS cash, EXISTS (
        SELECT FROM (${countedLines('2999-01-01')}) AS line GROUP BY month
        HAVING (sum(cost), sum(stock), sum(owed)) <> (0, 0, 0)) AS costs`);
    expect(await books()).toEqual([{ cash: true, costs: true }]);
    const stays = () => database.sql(`SELECT FROM (${STAYS}) AS stay`, [new Date()]);
    expect(await stays()).not.toEqual([]);
    const added = await box.result('operator add owner@example.net', { ...env, ...PRODUCTION });
    expect(added).toMatchObject({ code: 0 });
    expect(await live()).toEqual([
      { partners: 0, months: false, gifts: 0, switches: false, counters: 0, phones: 0 },
    ]);
    expect(await books()).toEqual([{ cash: false, costs: false }]);
    expect(await stays()).toEqual([]);
  });

  it('starts a separate club beside a local one that has real records', async () => {
    const real = await box.run('start').ready();
    await takesAnApplication(real, 'first@example.net');
    const demo = await box.run('demo').ready();
    const partnersOf = async (run: Run) => (await fetch(`${run.address('Site')}/partners`)).text();
    expect(await partnersOf(demo)).toContain('Demo Berry Pies');
    expect(await partnersOf(real)).not.toContain('Demo Berry Pies');
    expect(await box.savedEmails()).toEqual(['first@example.net']);

    const again = await box.result('demo');
    expect(again.output).toContain(`${demo.address('Site')}/admin`);
    const signedIn = await fetch(`${demo.address('Site')}/auth/sign-in`, {
      method: 'POST',
      headers: { Accept: 'application/json' },
      body: new URLSearchParams(signInFrom(again.output)),
    });
    expect([again.code, signedIn.status, await demo.stop()]).toEqual([0, 200, 0]);
  });

  it('refuses in production, and on another machine’s database', async () => {
    expect(await box.result('demo', { NODE_ENV: 'production' })).toMatchObject({
      code: 1,
      output: expect.stringContaining('not run in production'),
    });
    expect(await box.result('demo', { DATABASE_URL: 'postgres://db.invalid/club' })).toMatchObject({
      code: 1,
      output: expect.stringContaining('only a database on this machine'),
    });
  });
});

describe('doctor', () => {
  it('passes a sound set-up', async () => {
    const { code, output } = await box.result('doctor', site.environment);
    expect(output).toMatch(
      /Every migration has run.*Redis evicts nothing.*SMTP server answers.*No faults\.$/s,
    );
    expect(code).toBe(0);
  });

  it('tries the Stripe key, and never prints it', async () => {
    const stripe = await startStripe();
    const env = { ...site.environment, ...stripe.env, STRIPE_SECRET_KEY: 'sk_test_revoked' };
    const { code, output } = await box.result('doctor', env);
    await stripe.stop();
    expect([code, output]).toEqual([1, expect.stringContaining('FAULT Stripe refuses the key')]);
    expect(output).not.toContain('sk_test_revoked');
  });

  it('does not blame the data key when a bad setting leaves no secret to try', async () => {
    const { output } = await box.result('doctor', { ...site.environment, SESSION_SECRET: ',' });
    expect(output.match(/^FAULT \w+/gm)).toEqual(['FAULT SESSION_SECRET']);
  });

  it('names every fault at once with its remedy, and changes nothing', async () => {
    const [database, redis] = [await createDatabase(), new Redis(site.redis.url)];
    const smtp = await startInbox({
      allowInsecureAuth: true,
      onAuth: (_login, _session, reply) => reply(new Error('No')),
    });
    await redis.config('SET', 'maxmemory-policy', 'allkeys-lru');
    const { code, output } = await box.result('doctor', {
      MAIL_RATE: 'fast',
      DATABASE_URL: database.url,
      REDIS_URL: site.redis.url,
      SMTP_URL: `smtp://club:hunter2@127.0.0.1:${smtp.port}`,
    });
    const tables = await database.sql(`SELECT FROM pg_tables WHERE schemaname = 'public'`);
    await Promise.all([database.drop(), redis.quit(), smtp.stop()]);

    expect(output).toMatch(
      /MAIL_RATE is not valid.*cart-and-table migrate.*maxmemory-policy noeviction.*refused the login.*4 faults/s,
    );
    expect(output).not.toContain('hunter2');
    expect([code, tables]).toEqual([1, []]);
  });

  it('says which services it can’t reach', async () => {
    const nobody = `127.0.0.1:${await freePort()}`;
    const env = {
      DATABASE_URL: `postgres://${nobody}/club`,
      REDIS_URL: `redis://${nobody}`,
      SMTP_URL: `smtp://${nobody}`,
    };
    const { code, output } = await box.result('doctor', env);
    expect(output.match(/^FAULT \w+(?=: connect ECONNREFUSED)/gm)).toEqual([
      'FAULT Postgres',
      'FAULT Redis',
      'FAULT SMTP',
    ]);
    expect(code).toBe(1);
  });
});
