import { once } from 'node:events';
import { describe, expect, it, jest } from '@jest/globals';
import pg from 'pg';
import { closeWorkerRedis, connectWorkerRedis } from '../../src/database/redis.js';
import { OUTBOX_CHANNEL } from '../../src/mail/outbox-notifier.service.js';
import { MOST_ATTEMPTS, secondsBeforeRetry } from '../../src/mail/policy.js';
import { becomes, mailTo } from '../faults/support.js';
import { eventually } from '../support/eventually.js';
import { startInbox } from '../support/inbox.js';
import { anApplication, newEmail } from '../support/samples.js';
import { useSite } from '../support/site.js';

const site = useSite({ MAIL_TIMEOUT_SECONDS: '5' });

const apply = (email: string) => site.post('/applications', anApplication({ email })).expect(200);

describe('a mail', () => {
  it('is recorded as sent, with the server’s answer', async () => {
    const email = newEmail();
    await apply(email);
    const { messageId } = await site.inbox.next(email);
    await becomes(site, email, {
      state: 'sent',
      attempts: 1,
      message_id: messageId,
      last_answer: expect.stringMatching(/^250/),
    });
  });

  it('is announced to every relay as soon as it is saved, so none waits for its next poll', async () => {
    const relay = new pg.Client(site.database.url);
    await relay.connect();
    await relay.query(`LISTEN ${OUTBOX_CHANNEL}`);
    const [heard] = await Promise.all([once(relay, 'notification'), apply(newEmail())]).finally(() =>
      relay.end(),
    );
    expect(heard).toMatchObject([{ channel: OUTBOX_CHANNEL }]);
  });

  it('is retried after a 4xx, under the same Message-ID', async () => {
    const email = newEmail();
    site.inbox.misbehave.set(email, { at: 'message', answer: 451 });
    await apply(email);
    await becomes(site, email, { state: 'waiting', last_answer: expect.stringMatching(/^451/) });
    site.inbox.misbehave.delete(email);

    await site.inbox.next(email);
    const ids = site.inbox.offered
      .filter(({ recipient }) => recipient === email)
      .map(({ messageId }) => messageId);
    expect(ids.length).toBeGreaterThan(1);
    expect(new Set(ids).size).toBe(1);
  });

  it.each(['recipient', 'message'] as const)('fails for good after a 5xx for the %s', async (at) => {
    const email = newEmail();
    site.inbox.misbehave.set(email, { at, answer: 550 });
    await apply(email);
    await becomes(site, email, { state: 'failed', attempts: 1, last_answer: expect.stringMatching(/^550/) });
    expect(site.logs.join()).not.toContain(email);
  });

  it('that hangs is given up on for now, and holds up no other', async () => {
    const [stuck, other] = [newEmail(), newEmail()];
    site.inbox.misbehave.set(stuck, { at: 'message', answer: 'hang' });
    await apply(stuck);
    await apply(other);
    await site.inbox.next(other);
    await becomes(site, stuck, { state: 'waiting', last_answer: 'No answer within 5 seconds' });
    site.inbox.misbehave.delete(stuck);
    await site.inbox.next(stuck);
  });

  it('fails once its attempts are used up, which takes more than a day', async () => {
    const waits = Array.from({ length: MOST_ATTEMPTS - 1 }, (_, index) => secondsBeforeRetry(index + 1, 0));
    expect(waits.reduce((sum, wait) => sum + wait)).toBeGreaterThan(24 * 3600);

    const email = newEmail();
    site.inbox.misbehave.set(email, { at: 'recipient', answer: 450 });
    await apply(email);
    await eventually(async () => {
      await site.sql(
        `UPDATE outbox SET attempts = $2, due_at = now() WHERE recipient = $1 AND attempts < $2`,
        [email, MOST_ATTEMPTS - 1],
      );
      expect(await mailTo(site, email)).toMatchObject({ state: 'failed', attempts: MOST_ATTEMPTS });
    });
  });
});

describe('with Redis stopped', () => {
  it('an application is accepted, and its mail goes out when an empty Redis is back', async () => {
    const email = newEmail();
    await site.redis.stop();
    await apply(email);
    await site.client().get('/health/ready').expect(200);
    await eventually(() => expect(site.logs.join()).toContain('Mail waits in the outbox'));
    expect(await mailTo(site, email)).toMatchObject({ state: 'waiting', attempts: 0 });

    await site.redis.start();
    await site.inbox.next(email);
  });

  it('the app still stops and starts, and sends once Redis is there', async () => {
    const email = newEmail();
    await site.redis.stop();
    await site.restart();
    await apply(email);
    await site.restart();
    await site.redis.start();
    await site.inbox.next(email);
  });

  it('the copy of a worker’s connection that BullMQ makes gives up once the worker has closed', async () => {
    await site.redis.stop();
    const redis = connectWorkerRedis(site.redis.url);
    const copy = redis.duplicate().on('error', () => undefined);
    await eventually(() => expect(copy.status).toBe('reconnecting'));
    closeWorkerRedis(redis);
    await eventually(() => expect(copy.status).toBe('end')).finally(site.redis.start);
  });
});

describe('a fault in the SMTP settings', () => {
  async function expectPausedThenSent(smtpUrl: string, reason: RegExp) {
    const email = newEmail();
    await site.restart({ SMTP_URL: smtpUrl });
    await apply(email);
    await becomes(site, email, {
      state: 'waiting',
      hold: 'settings',
      attempts: 0,
      last_answer: expect.stringMatching(reason),
    });
    await site.restart();
    await site.inbox.next(email);
  }

  it('such as a wrong login pauses mail without using attempts', async () => {
    const server = await startInbox({
      authOptional: false,
      allowInsecureAuth: true,
      onAuth: (_login, _session, reply) => reply(new Error('Wrong password')),
    });
    await expectPausedThenSent(
      `smtp://club:not-the-password@127.0.0.1:${server.port}`,
      /refused the login: 535/,
    ).finally(server.stop);
    expect(site.logs.join()).not.toContain('not-the-password');
  });

  it('such as an untrusted certificate does too', async () => {
    // smtp-server warns that its built-in certificate is not to be trusted, which is the point here.
    const warning = jest.spyOn(console, 'error').mockImplementation(() => undefined);
    const server = await startInbox({ disabledCommands: [] });
    warning.mockRestore();
    await expectPausedThenSent(server.url, /^TLS with the SMTP server failed/).finally(server.stop);
  });

  it('such as a sender that the server refuses does too', async () => {
    const refusal = Object.assign(new Error('Unverified sender'), { responseCode: 550 });
    const server = await startInbox({ onMailFrom: (_address, _session, reply) => reply(refusal) });
    await expectPausedThenSent(server.url, /refused the sender in MAIL_FROM: 550/).finally(server.stop);
  });

  it('such as TLS on a plain port does too', async () => {
    await expectPausedThenSent(`smtps://127.0.0.1:${site.inbox.port}`, /^TLS with the SMTP server failed/);
  });
});

it('retries after a network error', async () => {
  const gone = await startInbox();
  await gone.stop();
  const email = newEmail();
  await site.restart({ SMTP_URL: gone.url });
  await apply(email);
  await becomes(site, email, {
    state: 'waiting',
    hold: null,
    last_answer: expect.stringContaining('ECONNREFUSED'),
  });
  await site.restart();
  await site.inbox.next(email);
});
