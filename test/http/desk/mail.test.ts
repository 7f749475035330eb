import { describe, expect, it } from '@jest/globals';
import { emailKinds } from '../../../views/emails/index.js';
import { createAccount, signedInClient, submit } from '../../support/accounts.js';
import { apply, failedMail, useDesk } from '../../support/desk.js';
import { eventually } from '../../support/eventually.js';
import { startInbox } from '../../support/inbox.js';
import { newEmail } from '../../support/samples.js';
import { useSite } from '../../support/site.js';
import { tablesHolding } from '../../support/waitlist.js';

const site = useSite();
const desk = useDesk(site);
const logOf = async (email: string) =>
  (await desk.props(`/admin/mail?q=${encodeURIComponent(email)}`)).list.rows;
const overviewSays = (words: string) =>
  eventually(async () => expect((await desk.get('/admin')).text).toContain(words));

describe('the mail log', () => {
  it('answers "did this person get their mail?" in one search', async () => {
    const { email } = await failedMail(site);
    expect(await logOf(email.toUpperCase())).toMatchObject([
      {
        recipient: email,
        kind: 'Application received',
        state: 'failed',
        attempts: 1,
        lastAnswer: `550 No mail for <${email}>`,
      },
    ]);
    await overviewSays('1 mail failed in the last 7 days.');
  });

  it('retries one failed mail, or all, but never a sent one', async () => {
    const [one, two, three] = [await failedMail(site), await failedMail(site), await failedMail(site)];
    await desk.post(`/admin/mail/${one.id}/retry`).expect(200);
    await site.inbox.next(one.email);
    await site.mailSettled();
    expect(site.inbox.all(two.email)).toEqual([]);
    await desk.post(`/admin/mail/${one.id}/retry`).expect(409);

    await desk.post('/admin/mail/retry').expect(200);
    await site.mailSettled();
    for (const { email } of [one, two, three]) expect(site.inbox.all(email)).toHaveLength(1);
  });

  it('cancels a waiting mail, also while Redis is down', async () => {
    await site.redis.stop();
    const { email } = await apply(site);
    await overviewSays('The worker can’t reach Redis.');
    expect((await desk.get('/admin/queues').expect(503)).text).toContain('Redis is not answering');
    const [mail] = await logOf(email);
    await desk.post(`/admin/mail/${String(mail?.id)}/cancellation`).expect(200);
    await site.redis.start();
    await site.mailSettled();
    expect(site.inbox.all(email)).toEqual([]);
    expect(await logOf(email)).toMatchObject([{ state: 'cancelled' }]);
  });

  it('sends a withheld mail when asked', async () => {
    const email = newEmail('flooded');
    for (const about of ['a', 'b', 'c', 'd']) await apply(site, { email, about });
    const withheld = (await logOf(email)).find(({ state }) => state === 'withheld');
    await desk.post(`/admin/mail/${String(withheld?.id)}/retry`).expect(200);
    await site.mailSettled();
    expect(site.inbox.all(email)).toHaveLength(4);
  });

  it('sends a test mail', async () => {
    const email = newEmail();
    await desk.post('/admin/mail/test', { email }).expect(200);
    await site.inbox.next(email, /^A test from/);
  });

  it.each(emailKinds)('previews %s, with no script allowed', async (kind) => {
    const { subject, text } = await desk.props<{ subject: string; text: string }>(
      `/admin/mail/templates?kind=${kind}`,
    );
    expect(subject + text).not.toMatch(/undefined|\[object|&amp;/);
    const preview = await desk.get(`/admin/mail/templates/preview?kind=${kind}`).expect(200);
    expect(preview.headers['content-security-policy']).toMatch(/^default-src 'none'; style-src/);
    expect(preview.text).toContain('123 Example Street');
  });
});

describe('the queue dashboard', () => {
  const api = '/admin/queues/api/queues';
  const jobs = async (status: string) => {
    const { body } = (await desk
      .get(`${api}?activeQueue=mail&status=${status}&jobsPerPage=100`)
      .expect(200)) as {
      body: { queues: [{ jobs: { id: string; name: string; data: { id: string } }[] }] };
    };
    return body.queues[0].jobs;
  };
  const failedJobOf = (mailId: string) =>
    eventually(async () => {
      const job = (await jobs('failed')).find(({ data }) => data.id === mailId);
      if (!job) throw new Error('No failed job yet');
      return job;
    });

  it('names jobs by their kind of mail, and shows no address', async () => {
    const { id } = await failedMail(site);
    expect(await failedJobOf(id)).toMatchObject({
      name: 'application-received',
      failedReason: expect.stringContaining('550'),
    });
    await eventually(async () =>
      expect((await jobs('completed')).map(({ name }) => name)).toContain('application-notice'),
    );
    expect(JSON.stringify([await jobs('failed'), await jobs('completed')])).not.toContain('example.com');
  });

  it('asks nothing of another host', async () => {
    expect((await desk.get('/admin/queues').expect(200)).text).not.toMatch(/(href|src)="https?:/);
  });

  it('retries one job or all through the mail log', async () => {
    const [one, two] = [await failedMail(site), await failedMail(site)];
    await desk.put(`${api}/mail/${(await failedJobOf(one.id)).id}/retry`).expect(200);
    await site.inbox.next(one.email);
    await failedJobOf(two.id);
    await desk.put(`${api}/mail/retry/failed`).expect(200);
    await site.inbox.next(two.email);
    expect(await jobs('failed')).toEqual([]);
  });

  it('says, once, why sent mail is not retried', async () => {
    const refused = await desk.put(`${api}/mail/retry/completed`).expect(405);
    expect(refused.body).toEqual({
      error: 'Nothing changed',
      message: expect.stringMatching(/^Only failed mail/),
    });
  });

  it.each([
    'pause',
    'mail/pause',
    'mail/empty',
    'mail/obliterate',
    'mail/clean/prioritized',
    'mail/retry/completed',
  ])('refuses %s, and mail keeps flowing', async (action) => {
    await desk.put(`${api}/${action}`).expect(405);
    await site.inbox.next((await apply(site)).email);
  });
});

describe('a farewell mail leaves its address nowhere', () => {
  async function deleteAccount(email: string) {
    const account = await createAccount(site, { email });
    const client = await signedInClient(site, account);
    await submit(client, '/account/deletion', { password: account.password }).expect(200);
  }

  it('once it has failed', async () => {
    const email = newEmail();
    site.inbox.misbehave.set(email, { at: 'message', answer: 550, words: '5.1.1 No such user' });
    await deleteAccount(email);
    await site.mailSettled();
    expect(site.inbox.offered).toContainEqual(expect.objectContaining({ recipient: email }));
    expect(await tablesHolding(site, email)).toEqual([]);
  });

  it('once it is canceled, and is kept until then', async () => {
    const email = newEmail();
    site.inbox.misbehave.set(email, { at: 'recipient', answer: 450 });
    await deleteAccount(email);
    await eventually(async () =>
      expect(await logOf(email)).toMatchObject([{ state: 'waiting', attempts: 1 }]),
    );
    const [mail] = await logOf(email);
    await desk.post(`/admin/mail/${String(mail?.id)}/cancellation`).expect(200);
    expect(await tablesHolding(site, email)).toEqual([]);
  });
});

describe('the desk says in plain words', () => {
  it('why mail is paused', async () => {
    const server = await startInbox({ authOptional: false });
    await site.restart({ SMTP_URL: server.url });
    await apply(site);
    await overviewSays('The SMTP server refused the login').finally(server.stop);
  });

  it('that mail waits behind the cap, and releases it', async () => {
    await site.restart({ ANONYMOUS_MAIL_PER_HOUR: '1' });
    await site.mailSettled();
    const { email } = await apply(site);
    await overviewSays('The hourly cap is delaying');
    await site.mailSettled();
    expect(site.inbox.all(email)).toEqual([]);
    await desk.post('/admin/mail/release').expect(200);
    await site.inbox.next(email);
  });

  it('that no worker is running', async () => {
    await site.restart({}, { worker: false });
    await overviewSays('No worker is running.');
    expect((await desk.get('/admin')).text).toMatch(/No worker is running.*Are we ready/s);
  });
});
