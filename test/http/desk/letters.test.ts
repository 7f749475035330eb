import { randomUUID } from 'node:crypto';
import { beforeEach, describe, expect, it } from '@jest/globals';
import { createAccount } from '../../support/accounts.js';
import { fillWaitlist, useDesk } from '../../support/desk.js';
import { eventually } from '../../support/eventually.js';
import { linkIn } from '../../support/inbox.js';
import { useSite } from '../../support/site.js';
import { askToJoin, joinWaitlist } from '../../support/waitlist.js';

const site = useSite();
const desk = useDesk(site);

beforeEach(() => site.sql('DELETE FROM subscribers'));

async function draft(changes: object = {}) {
  const path = `/admin/letters/${randomUUID()}`;
  await desk.post(path, { audience: 'news', subject: 'Pie & more', body: 'Hello', ...changes }).expect(200);
  return path;
}
const counts = (emails: string[]) => emails.map((email) => site.inbox.all(email).length);
const invited = async () =>
  (await site.sql(`SELECT email FROM subscribers WHERE status = 'invited' ORDER BY place`)).map(
    ({ email }) => email,
  );

describe('news', () => {
  it('goes to those who confirmed and consented, as Markdown with the ways out', async () => {
    const [reader = ''] = await fillWaitlist(site, 1, { news: true });
    const others = await fillWaitlist(site, 1);
    const unconfirmed = await askToJoin(site, { marketingConsent: true });
    const path = await draft({
      body: '> **Very** good [pie](https://pie.example)\n\n<script>x</script> [x](javascript:x)',
    });
    expect(await desk.props(path)).toMatchObject({ recipients: 1 });

    await desk.post(`${path}/test`).expect(200);
    await site.inbox.next(desk.operator().email, /^\[Test\] Pie & more$/);
    await desk.post(`${path}/dispatch`).expect(200);

    const mail = await site.inbox.next(reader, /^Pie & more$/);
    expect(mail.html).toMatch(
      /<blockquote>\s*<p><strong>Very<\/strong> good <a href="https:\/\/pie.example">/,
    );
    expect(mail.html).not.toMatch(/<script|href="javascript/);
    expect(mail.messageId).toMatch(/^<[\da-f-]{36}@127\.0\.0\.1>$/);
    await site.client().get(linkIn(mail, '/waitlist/unsubscribe').path).expect(200);
    await site.mailSettled();
    expect(counts([...others, unconfirmed.email])).toEqual([0, 1]);
  });

  it('gives each reader links of their own, in the HTML, the text and the header', async () => {
    const readers = await fillWaitlist(site, 3, { news: true });
    await desk.post(`${await draft({ body: 'Now $& and $1 off' })}/dispatch`).expect(200);
    for (const reader of readers) {
      const mail = await site.inbox.next(reader);
      const [entry, unsubscribe] = [linkIn(mail, '/waitlist/entry'), linkIn(mail, '/waitlist/unsubscribe')];
      expect(mail.text).toContain('Now $& and $1 off');
      expect(mail.html).toContain(`href="${entry.url}"`);
      expect(mail.html).toContain(`href="${unsubscribe.url}"`);
      expect(mail.headers.get('list')).toMatchObject({ unsubscribe: { url: unsubscribe.url } });
      expect((await site.client().get(entry.path).expect(200)).text).toContain(reader);
      expect(unsubscribe.token.split('.')[0]).toBe(entry.token.split('.')[0]);
    }
  });

  it('that is still waiting is stopped by an unsubscribe, while an invitation is not', async () => {
    const { email, unsubscribe } = await joinWaitlist(site, { marketingConsent: true });
    await site.restart({}, { worker: false });
    await desk.post(`${await draft({ subject: 'News' })}/dispatch`).expect(200);
    await desk.post(`${await draft({ subject: 'Invitation', audience: 'invitation' })}/dispatch`).expect(200);
    await site.client().post(unsubscribe.path).expect(200);
    await site.restart();
    await site.mailSettled();
    expect(
      site.inbox
        .all(email)
        .slice(2)
        .map(({ subject }) => subject),
    ).toEqual(['Invitation']);
  });

  it('reaches each person once, through a double click and a restart', async () => {
    const emails = await fillWaitlist(site, 120, { news: true });
    const path = await draft();
    const answers = await Promise.all([1, 2, 3].map(() => desk.post(`${path}/dispatch`)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    await site.restart();
    await site.mailSettled();
    expect(new Set(counts(emails))).toEqual(new Set([1]));
    await desk.get(`${path}/progress`).expect(200, { sent: 120 });
    await desk.post(path, { audience: 'news', subject: 'Rewritten', body: 'x' }).expect(409);
  });
});

describe('invitations', () => {
  it('go to the next in line, who are marked, so the next letter starts after them', async () => {
    const emails = await fillWaitlist(site, 5);
    const invite = async () =>
      desk.post(`${await draft({ audience: 'invitation', places: '2' })}/dispatch`).expect(200);
    await Promise.all([invite(), invite()]);
    await site.mailSettled();
    expect(await invited()).toEqual(emails.slice(0, 4));
    expect(counts(emails)).toEqual([1, 1, 1, 1, 0]);
    expect(site.inbox.all(emails[0] ?? '')[0]?.text).toContain('a place has opened for you');
  });

  it('that are cancelled, or stopped while they hang, give their people their turn back', async () => {
    const emails = await fillWaitlist(site, 2);
    for (const email of emails) site.inbox.misbehave.set(email, { at: 'recipient', answer: 451 });
    const path = await draft({ audience: 'invitation' });
    await desk.post(`${path}/dispatch`).expect(200);
    const [first] = await site.sql<{ id: string }>(
      `UPDATE outbox SET leased_until = now() + interval '1 hour' WHERE recipient = ANY($1) RETURNING id`,
      [emails],
    );

    await desk.post(`/admin/mail/${first?.id ?? ''}/cancellation`).expect(200);
    expect(await invited()).toHaveLength(1);
    await desk.post(`${path}/stop`).expect(200);
    expect(await invited()).toEqual([]);
  });

  it('let a reset and a confirmation go first, and when stopped give unwritten people their turn back', async () => {
    await site.restart({ MAIL_RATE: '5' });
    const emails = await fillWaitlist(site, 400);
    const path = await draft({ audience: 'invitation', places: 400 });
    await desk.post(`${path}/dispatch`).expect(200);
    await eventually(() => expect(counts(emails)).toContain(1));

    const member = await createAccount(site);
    await site.post('/auth/forgot-password', { email: member.email }).expect(200);
    await Promise.all([site.inbox.next(member.email), askToJoin(site)]);

    await desk.post(`${path}/stop`).expect(200);
    expect(counts((await invited()) as string[])).not.toContain(0);
    expect((await invited()).length).toBeLessThan(200);
    expect((await desk.get(`${path}/progress`)).body).not.toHaveProperty('waiting');
  });
});
