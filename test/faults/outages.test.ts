import { beforeEach, describe, expect, it } from '@jest/globals';
import { Redis } from 'ioredis';
import pg from 'pg';
import { MailQueue } from '../../src/mail/mail-queue.service.js';
import { eventually } from '../support/eventually.js';
import { anApplication, newEmail } from '../support/samples.js';
import { useSite } from '../support/site.js';
import { apply, becomes, listen, mailTo, oneMail, startSlowInbox } from './support.js';

const CONNECTIONS = 8;

const site = useSite();

beforeEach(async () => {
  await site.restart({}, { worker: false });
  await site.sql('DELETE FROM outbox');
  site.logs.length = 0;
});

const logged = (text: string) => eventually(() => expect(site.logs.join()).toContain(text));

async function flushRedis() {
  const redis = new Redis(site.redis.url);
  await redis.flushall().finally(() => redis.disconnect());
}

it('Redis emptied while jobs wait and others run costs no mail, and doubles none', async () => {
  const inbox = await startSlowInbox();
  await Promise.all(Array.from({ length: CONNECTIONS }, () => apply(site)));
  await site.restart({ SMTP_URL: inbox.url });
  await inbox.has(CONNECTIONS);
  expect(await site.app.get(MailQueue).all[0]?.count()).toBe(CONNECTIONS);

  await flushRedis();
  for (const reply of inbox.replies.splice(0)) reply();
  await inbox.has(CONNECTIONS);
  for (const reply of inbox.replies) reply();
  await site.mailSettled();
  expect(await site.sql('SELECT state, attempts, count(*)::int FROM outbox GROUP BY 1, 2')).toEqual([
    { state: 'sent', attempts: 1, count: 2 * CONNECTIONS },
  ]);
  await inbox.stop();
});

describe('Postgres', () => {
  it('lost between the server’s acceptance and the record gives no second send', async () => {
    const [inbox, email] = [await startSlowInbox(), await oneMail(site)];
    await site.restart({ SMTP_URL: inbox.url });
    await inbox.has(1);
    await site.database.whileDown(async () => {
      inbox.replies[0]?.();
      await logged('Waiting for Postgres to record');
    });
    await becomes(site, email, { state: 'sent', attempts: 1 });
    expect(inbox.replies).toHaveLength(1);
    await inbox.stop();
  });

  it('that answers too late leaves no half-saved application for the next request to commit', async () => {
    await site.restart({ DATABASE_URL: `${site.database.url}?query_timeout=2000` }, { worker: false });
    const form = anApplication();
    const locker = new pg.Client(site.database.url);
    await locker.connect();
    await locker.query('BEGIN; LOCK outbox');
    await site.post('/applications', form).expect(503);
    await locker.end();

    await Promise.all([apply(site), apply(site), apply(site)]);
    expect(await site.sql('SELECT FROM subscribers WHERE email = $1', [form.email])).toEqual([]);
  });

  it('is listened to again after an outage', async () => {
    const listeners = () =>
      site.sql(`SELECT FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'`);
    await site.restart();
    await eventually(async () => expect(await listeners()).toHaveLength(1));
    await site.database.whileDown(() => logged('Mail waits in the outbox'));
    await eventually(async () => expect(await listeners()).toHaveLength(1));
  });
});

it('a worker whose lease has passed to another leaves the row to that one', async () => {
  const [inbox, email] = [await startSlowInbox(), await oneMail(site)];
  await site.restart({ SMTP_URL: inbox.url });
  await inbox.has(1);
  await site.sql(`UPDATE outbox SET leased_until = now() + interval '1 hour'`);
  const taken = await mailTo(site, email);

  inbox.replies[0]?.(Object.assign(new Error('Try again later'), { responseCode: 451 }));
  await logged('Mail deferred');
  expect(await mailTo(site, email)).toEqual(taken);
  await inbox.stop();
});

describe('an SMTP server', () => {
  it('that never greets is given up on, and the mail is sent later', async () => {
    const [silent, email] = [await listen(() => undefined), await oneMail(site)];
    await site.restart({ SMTP_URL: `smtp://127.0.0.1:${silent.port}` });
    await becomes(site, email, { state: 'waiting', attempts: 1, last_answer: 'Greeting never received' });
    await silent.stop();
    await site.restart();
    await site.inbox.next(email);
  });

  it('that asks a login for one recipient holds only that mail', async () => {
    const email = newEmail();
    site.inbox.misbehave.set(email, { at: 'recipient', answer: 530 });
    await oneMail(site, email);
    const other = await apply(site);
    // At this rate the others are still waiting when the first is refused.
    await site.restart({ MAIL_RATE: '1' });
    await becomes(site, email, { hold: 'settings', attempts: 0 });
    await site.inbox.next(other);
    expect(await site.sql('SELECT recipient FROM outbox WHERE hold IS NOT NULL')).toEqual([
      { recipient: email },
    ]);
  });
});
