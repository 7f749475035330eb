import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, describe, expect, it, jest } from '@jest/globals';
import { startWorker } from '../../src/create-app.js';
import { Leases } from '../../src/mail/leases.service.js';
import { paceAfter } from '../../src/mail/push-back/pace.js';
import { createAccount } from '../support/accounts.js';
import { fillWaitlist, useDesk } from '../support/desk.js';
import { eventually } from '../support/eventually.js';
import { atMostPerSecond, startProvider } from '../support/provider.js';
import { newEmail } from '../support/samples.js';
import { addMember } from '../support/shipments.js';
import { useSite } from '../support/site.js';
import { startFreezer } from './support.js';

const site = useSite();
const desk = useDesk(site);
let provider: Awaited<ReturnType<typeof startProvider>>;

const restart = (changes = {}) => site.restart({ SMTP_URL: provider.url, ...changes });

beforeAll(async () => {
  provider = await startProvider();
  await restart();
});
afterAll(() => provider.stop());
beforeEach(async () => {
  await site.sql('DELETE FROM outbox; DELETE FROM subscribers; DELETE FROM mail_channels');
  Object.assign(provider, {
    rule: () => undefined,
    connections: Infinity,
    accepted: [],
    refused: [],
    mostConnections: 0,
  });
});

async function sendLetter(audience = 'news') {
  const path = `/admin/letters/${randomUUID()}`;
  await desk.post(path, { audience, subject: 'Pie', body: 'Pie' }).expect(200);
  await desk.post(`${path}/dispatch`).expect(200);
  return path;
}
async function letterTo(count: number) {
  const emails = await fillWaitlist(site, count, { news: true });
  await sendLetter();
  return emails;
}
const sendTest = (email: string) => desk.post('/admin/mail/test', { email }).expect(200);
const tally = () => site.sql('SELECT state, attempts, count(*)::int FROM outbox GROUP BY 1, 2 ORDER BY 1, 2');
const allLeave = (count: number) =>
  eventually(async () => expect(await tally()).toEqual([{ state: 'sent', attempts: 1, count }]), 45_000);
const health = async () => JSON.stringify((await desk.props<{ mailHealth: unknown }>('/admin')).mailHealth);
const deskSays = (words: string) => eventually(async () => expect(await health()).toContain(words));

describe('a provider that throttles', () => {
  it.each([
    '454 Throttling failure: Maximum sending rate exceeded.',
    '550 Too many requests',
    '554 Easy there, friend',
  ])('with "%s" slows the worker, and costs no attempt', async (reply) => {
    provider.rule = atMostPerSecond(6, reply);
    await letterTo(30);
    await deskSays('asked for a slower pace');
    await allLeave(30);
    expect(provider.refused.length).toBeLessThan(30);
  });

  it('still gets a reset first', async () => {
    const { email } = await createAccount(site);
    provider.rule = atMostPerSecond(4, '454 Throttling failure');
    await letterTo(200);
    await deskSays('asked for a slower pace');
    await site.post('/auth/forgot-password', { email }).expect(200);
    const before = provider.accepted.length;
    await eventually(() => expect(provider.accepted).toContain(email));
    expect(provider.accepted.indexOf(email) - before).toBeLessThan(15);
    // The rest of the letter is still being refused, which would slow the next test's mail.
    await site.sql('DELETE FROM outbox');
    await restart();
  });

  it('is tried faster as time passes, and at last with no limit', async () => {
    await site.sql(
      `INSERT INTO mail_channels (name, per_second, slowed_at) VALUES ('mail', 0.2, now() - interval '100 seconds')`,
    );
    await letterTo(20);
    await allLeave(20);
    expect([paceAfter(14, 1) < 15, paceAfter(14, 121)]).toEqual([true, Infinity]);
  });

  it('with a 421 to a fourth connection is given fewer', async () => {
    await restart();
    provider.connections = 3;
    await letterTo(60);
    await allLeave(60);
    expect(provider.refused.length).toBeGreaterThan(0);
    expect(provider.refused.length).toBeLessThan(15);
  });

  it('with one 454 at login makes nothing else wait', async () => {
    await restart();
    let logins = 0;
    provider.rule = (stage) =>
      stage === 'login' && ++logins === 2 ? '454 4.7.0 Temporary authentication failure' : undefined;
    await letterTo(10);
    await allLeave(10);
    expect(provider.refused).toHaveLength(1);
    expect(await site.sql('SELECT probed_at, slowed_at FROM mail_channels')).toEqual([
      { probed_at: null, slowed_at: null },
    ]);
  });
});

describe('a fault of the account', () => {
  beforeAll(() => restart({ SMTP_CONNECTIONS: '1' }));

  it.each([
    ['message', '550 5.4.5 Daily user sending quota exceeded', 'quota is used up'],
    ['message', '454 Throttling failure: Daily message quota exceeded', 'quota is used up'],
    ['message', '554 Message rejected: Email address is not verified', 'sender address'],
    [
      'recipient',
      '553 5.7.1 <hello@example.com>: Sender address rejected: not owned by user',
      'sender address',
    ],
    ['recipient', '450 4.1.8 Sender address rejected: Domain not found', 'sender address'],
    ['message', '550 The moon is in the wrong house for RECIPIENT', 'one mail after another'],
  ])(
    'at the %s, "%s", holds all mail, which then leaves by itself and in order',
    async (at, reply, words) => {
      provider.rule = (stage, recipient) =>
        stage === at ? reply.replace('RECIPIENT', recipient) : undefined;
      const emails = await letterTo(8);
      await deskSays(words);
      expect(await tally()).toEqual([{ state: 'waiting', attempts: 0, count: 8 }]);
      expect(provider.refused.length).toBeLessThan(6);

      provider.rule = () => undefined;
      await allLeave(8);
      const [probe, ...rest] = provider.accepted;
      expect(provider.refused).not.toContain(probe);
      expect(rest).toEqual(emails.filter((email) => email !== probe));
      expect(provider.mostConnections).toBeLessThanOrEqual(1);
      expect(await health()).not.toContain('paused');
    },
  );

  it('in unknown words takes back the mails that it had failed one by one', async () => {
    provider.rule = (stage) => (stage === 'message' ? '550 Computer says no' : undefined);
    for (const count of [1, 2]) {
      await sendTest(newEmail());
      await eventually(async () => expect(await tally()).toEqual([{ state: 'failed', attempts: 1, count }]));
    }
    await sendTest(newEmail());
    await deskSays('Mail is paused');
    provider.rule = () => undefined;
    await allLeave(3);
  });

  it('that turns out to be three recipients’ own fails only those', async () => {
    const emails = await fillWaitlist(site, 6, { news: true });
    provider.rule = (_, recipient) =>
      emails.slice(0, 3).includes(recipient) ? '550 Not that one' : undefined;
    await sendLetter();
    await eventually(async () =>
      expect(await tally()).toMatchObject([
        { state: 'failed', count: 3 },
        { state: 'sent', count: 3 },
      ]),
    );
  });

  it('leaves a letter that is stopped meanwhile with an empty bar', async () => {
    provider.rule = (stage) => (stage === 'message' ? '550 5.4.5 Quota exceeded' : undefined);
    await fillWaitlist(site, 3, { news: true });
    const letter = await sendLetter();
    await desk.post(`${letter}/stop`).expect(200);
    expect((await desk.get(letter)).text).toContain('<progress value="0" max="3"');
    await eventually(async () =>
      expect(await site.sql('SELECT FROM outbox WHERE leased_until > now()')).toEqual([]),
    );
  });

  it('on the server for letters stops no other mail', async () => {
    await site.restart({ LETTERS_SMTP_URL: provider.url });
    provider.rule = (stage) =>
      stage === 'message' ? '550 5.4.5 Daily user sending quota exceeded' : undefined;
    await fillWaitlist(site, 3, { news: true });
    const letter = await sendLetter();
    await deskSays('Letters are paused, but other mail is not');
    expect((await desk.get(letter)).text).toContain('quota is used up');
    const email = newEmail();
    await sendTest(email);
    await site.inbox.next(email);
    provider.rule = () => undefined;
    await allLeave(4);
    expect(provider.accepted).toHaveLength(3);
  });

  it('on the server for letters holds a letter about the terms like any other', async () => {
    await site.restart({ LETTERS_SMTP_URL: provider.url });
    provider.rule = (stage) =>
      stage === 'message' ? '550 5.4.5 Daily user sending quota exceeded' : undefined;
    const { email } = await addMember(site);
    await sendLetter('terms');
    await deskSays('Letters are paused, but other mail is not');
    provider.rule = () => undefined;
    await allLeave(1);
    expect([provider.accepted.length, site.inbox.all(email).length]).toEqual([1, 0]);
  });

  it('on the server for letters shows in a queue of their own, from which one can be retried', async () => {
    await site.restart({ LETTERS_SMTP_URL: provider.url });
    provider.rule = (stage) => (stage === 'recipient' ? '552 5.2.2 Mailbox full' : undefined);
    await letterTo(1);
    await eventually(async () => expect(await tally()).toMatchObject([{ state: 'failed' }]));
    const api = '/admin/queues/api/queues';
    expect((await desk.get(api)).body).toMatchObject({ queues: [{ name: 'mail' }, { name: 'letters' }] });
    provider.rule = () => undefined;
    await eventually(() => desk.put(`${api}/letters/retry/failed`).expect(200));
    await eventually(() => expect(provider.accepted).toHaveLength(1));
  });
});

describe('a fault of one recipient', () => {
  beforeAll(() => restart());

  it('fails that mail alone, also twenty times running, and lists only addresses that do not exist', async () => {
    const emails = await fillWaitlist(site, 26, { news: true });
    const replies = [
      ...Array<string>(20).fill('550 5.1.1 No such user'),
      '552 5.2.2 Mailbox full',
      '552 5.2.2 The email account that you tried to reach is over quota',
      '552 User is over quota',
      '450 4.7.1 Come back in five minutes',
    ];
    provider.rule = (stage, recipient) =>
      stage === 'recipient' ? replies[emails.indexOf(recipient)] : undefined;
    await sendLetter();
    await eventually(async () =>
      expect(await tally()).toMatchObject([
        { state: 'failed', count: 23 },
        { state: 'sent', count: 2 },
        { state: 'waiting', count: 1 },
      ]),
    );
    const listed = await site.sql<{ email: string }>('SELECT email FROM do_not_mail');
    expect(listed.map(({ email }) => email).sort()).toEqual(emails.slice(0, 20).sort());
    expect(await site.sql('SELECT probed_at, slowed_at FROM mail_channels')).toEqual([
      { probed_at: null, slowed_at: null },
    ]);
  });
});

it('mail behind the hourly cap leaves in the order in which it was asked for', async () => {
  await restart({ ANONYMOUS_MAIL_PER_HOUR: '2', SMTP_CONNECTIONS: '1' });
  const emails = Array.from({ length: 6 }, () => newEmail());
  for (const email of emails) {
    await site.post('/logo-email', { email }).expect(200);
    await site.mailSettled();
  }
  expect(await site.sql(`SELECT DISTINCT due_at FROM outbox WHERE hold = 'cap'`)).toHaveLength(1);
  for (const count of [4, 6]) {
    await site.sql(`DELETE FROM rate_limits; UPDATE outbox SET due_at = now() WHERE hold = 'cap'`);
    await site.mailSettled();
    expect(provider.accepted).toEqual(emails.slice(0, count));
  }
});

it('mail keeps that order when the hour ends just as the cap has stopped it', async () => {
  const capped = { ANONYMOUS_MAIL_PER_HOUR: '2', SMTP_CONNECTIONS: '1', SMTP_URL: provider.url };
  await site.restart(capped, { worker: false });
  await site.sql('DELETE FROM rate_limits');
  const emails = Array.from({ length: 5 }, () => newEmail());
  for (const email of emails) await site.post('/logo-email', { email }).expect(200);

  // The third mail meets the cap while the jobs of the last two are still on the queue.
  const leases = site.app.get(Leases);
  jest.spyOn(leases, 'postponeCapped').mockImplementationOnce(async (...mail) => {
    await Leases.prototype.postponeCapped.apply(leases, mail);
    await site.sql(`DELETE FROM rate_limits; UPDATE outbox SET due_at = now() WHERE hold = 'cap'`);
  });
  startWorker(site.app);
  await eventually(() => expect(provider.accepted).toHaveLength(4));
  expect(provider.accepted).toEqual(emails.slice(0, 4));
});

it('a Redis that stops answering shows at the desk, and its connections are made again', async () => {
  const freezer = await startFreezer(site.redis.url);
  await restart({ REDIS_URL: freezer.url });
  await sendTest(newEmail());
  await allLeave(1);
  freezer.freeze();
  await sendTest(newEmail());
  await deskSays('can’t reach Redis');
  await site.sql(
    `UPDATE outbox SET due_at = due_at - interval '2 minutes', finished_at = finished_at - interval '2 minutes'`,
  );
  await deskSays('Mail is not leaving');

  freezer.thaw();
  await allLeave(2);
  await restart();
  await freezer.stop();
});
