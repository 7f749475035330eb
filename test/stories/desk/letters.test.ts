import { randomUUID } from 'node:crypto';
import { afterAll, beforeEach, describe, expect, it } from '@jest/globals';
import { startSlowInbox } from '../../faults/support.js';
import { createAccount } from '../../support/accounts.js';
import { apply, fillWaitlist, personOf, useDesk } from '../../support/desk.js';
import { eventually } from '../../support/eventually.js';
import { linkIn } from '../../support/inbox.js';
import { cashMember } from '../../support/members.js';
import { movableClock } from '../../support/movable-clock.js';
import { report, WEBHOOK_ENV } from '../../support/provider-events.js';
import { newEmail } from '../../support/samples.js';
import { addMember } from '../../support/shipments.js';
import { useSite } from '../../support/site.js';
import { askToJoin, joinWaitlist } from '../../support/waitlist.js';

const clock = movableClock();
const site = useSite({ ...WEBHOOK_ENV, ...clock.env });
afterAll(clock.remove);
const desk = useDesk(site);

beforeEach(() => site.sql('DELETE FROM subscribers'));

async function draft(changes: object = {}) {
  const path = `/admin/letters/${randomUUID()}`;
  await desk.post(path, { audience: 'news', subject: 'Pie & more', body: 'Hello', ...changes }).expect(200);
  return path;
}
const counts = (emails: string[]) => emails.map((email) => site.inbox.all(email).length);
const progressOf = async (path: string) =>
  (await desk.get(`${path}/progress`)).body as Record<string, number>;
const send = async (changes?: object) => {
  const path = await draft(changes);
  await desk.post(`${path}/dispatch`).expect(200);
  await site.mailSettled();
  return path;
};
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
      /<blockquote[^>]*>\s*<p><strong>Very<\/strong> good <a href="https:\/\/pie.example">/,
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

describe('audiences', () => {
  it('say who is left out and why, and count what comes back', async () => {
    const [gone = '', angry = '', bored = '', dead = '', monthly = ''] = await fillWaitlist(site, 5, {
      news: true,
    });
    await fillWaitlist(site, 2);
    await site.sql(`UPDATE subscribers SET preferred_plan = 'monthly' WHERE email = $1`, [monthly]);
    await report(site, 'hard', gone);
    await desk.post(await draft(), { audience: 'plan', subject: 'A', body: 'A' }).expect(422);
    const path = await draft({ audience: 'plan', plan: 'quarterly' });
    expect(await desk.props(path)).toMatchObject({
      recipients: 3,
      leftOut: [
        { count: 2, why: 'did not ask for news, or unsubscribed' },
        { count: 1, why: 'bounced before' },
      ],
    });

    await desk.post(`${path}/dispatch`).expect(200);
    await site.mailSettled();
    expect(counts([gone, angry, bored, dead, monthly])).toEqual([0, 1, 1, 1, 0]);
    await report(site, 'hard', dead);
    await report(site, 'complaint', angry);
    await site
      .client()
      .post(`${linkIn(await site.inbox.next(bored), '/waitlist/unsubscribe').path}.`)
      .expect(200);
    const figures = { sent: 2, bounced: 1, complained: 1, unsubscribed: 1 };
    expect(await progressOf(path)).toEqual(figures);
    const log = await desk.props(`/admin/mail?letter=${path.slice(-36)}&feedback=unsubscribed`);
    expect(log.list.rows).toMatchObject([{ recipient: bored }]);

    await site.sql(`UPDATE letters SET send_at = now() - interval '85 days' WHERE id = $1`, [
      path.slice(-36),
    ]);
    clock.moveBy(3_600_000);
    await eventually(async () =>
      expect(await site.sql('SELECT FROM letters WHERE final_progress IS NOT NULL')).toHaveLength(1),
    );
    await site.sql('DELETE FROM outbox');
    expect(await progressOf(path)).toEqual(figures);
  });

  it('reach an applicant who agreed once, until one click withdraws it for all their applications', async () => {
    const { email } = await apply(site, { marketingConsent: true });
    await apply(site, { email, marketingConsent: true, restaurantName: 'A second one' });
    await apply(site, { marketingConsent: false });
    const spam = await apply(site, { marketingConsent: true });
    await site.sql(`UPDATE subscribers SET status = 'held' WHERE id = $1`, [spam.id]);
    expect(await progressOf(await send({ audience: 'applicants' }))).toEqual({ sent: 1 });

    const mail = await site.inbox.next(email, /^Pie/);
    const { path, url } = linkIn(mail, '/waitlist/unsubscribe');
    expect(mail.headers.get('list')).toMatchObject({ unsubscribe: { url } });
    expect(mail.text).not.toContain('our waitlist');
    expect((await site.client().get(path)).text).toContain('Stop partnership updates?');
    await site.client().post(path).type('form').send('List-Unsubscribe=One-Click').expect(200);
    expect(await desk.props(await draft({ audience: 'applicants' }))).toMatchObject({
      recipients: 0,
      leftOut: [{ count: 2 }, { count: 1, why: 'held as likely spam' }],
    });
  });

  it('that rest on no consent can be left too', async () => {
    const { email } = await cashMember(site, desk, 1);
    await send({ audience: 'members' });
    await site
      .client()
      .post(linkIn(await site.inbox.next(email, /^Pie/), '/waitlist/unsubscribe').path)
      .expect(200);
    expect(await desk.props(await draft({ audience: 'members' }))).toMatchObject({
      recipients: 0,
      leftOut: [{ count: 1, why: 'unsubscribed from all letters' }],
    });
    expect(await desk.props(await draft({ audience: 'partners' }))).toMatchObject({ recipients: 0 });
  });

  it('with news for members reach only those who agreed, and a notice asks that it holds none', async () => {
    const [reader = '', other = ''] = [
      ...(await fillWaitlist(site, 1, { news: true })),
      ...(await fillWaitlist(site, 1)),
    ];
    const [waiting = ''] = await fillWaitlist(site, 1, { news: true });
    for (const email of [reader, other])
      await desk
        .post(`${(await personOf(site, email)).path}/months`, { months: 1, reason: 'Cash' })
        .expect(200);
    const { email: neverInLine } = await addMember(site);

    await send({ audience: 'member-news', subject: 'New pies' });
    const got = (email: string) => site.inbox.all(email).some(({ subject }) => subject === 'New pies');
    expect([reader, other, waiting, neverInLine].map(got)).toEqual([true, false, false, false]);
    const asks = async (audience: string) =>
      (await desk.get(await draft({ audience }))).text.includes('never agreed to news');
    expect(await Promise.all(['member-news', 'members', 'terms', 'partners'].map(asks))).toEqual([
      false,
      true,
      true,
      true,
    ]);
  });

  it('about the terms reach a member who unsubscribed, but no address that bounced', async () => {
    const [left, bounced] = [await cashMember(site, desk, 1), await cashMember(site, desk, 1)];
    await send({ audience: 'members' });
    await site
      .client()
      .post(linkIn(await site.inbox.next(left.email, /^Pie/), '/waitlist/unsubscribe').path)
      .expect(200);
    await report(site, 'hard', bounced.email);
    expect((await desk.get('/admin/letters/new?to=terms')).text).toMatch(
      /<option value="terms"[^>]* selected/,
    );
    expect(await desk.props(await draft({ audience: 'terms' }))).toMatchObject({
      leftOut: [{ count: 1, why: 'bounced before' }],
    });

    await send({ audience: 'terms', subject: 'Our terms change' });
    const { text } = await site.inbox.next(left.email, /^Our terms change/);
    expect(text).toContain('Every member gets this notice');
    expect(text).not.toContain('/waitlist/unsubscribe');
    expect(site.inbox.all(bounced.email).map(({ subject }) => subject)).not.toContain('Our terms change');
  });
});

describe('someone who wants no more letters', () => {
  const newsReaders = async () => (await desk.props<{ recipients: number }>(await draft())).recipients;
  const listingsOf = async (email: string) =>
    (await desk.props<{ listings: unknown[] }>((await personOf(site, email)).path)).listings;
  const move = async (from: string, email: string) =>
    desk.post(`${(await personOf(site, from)).path}/address`, { email, merge: true }).expect(200);
  async function memberWithLetter() {
    const member = await cashMember(site, desk, 1);
    const letter = await send({ audience: 'members' });
    const { path } = linkIn(await site.inbox.next(member.email, /^Pie/), '/waitlist/unsubscribe');
    return { ...member, letter, unsubscribe: () => site.client().post(path).expect(200) };
  }

  it('can leave by an old letter after two merges, and is then not told that they get news', async () => {
    const { email, letter, unsubscribe } = await memberWithLetter();
    const [second, third] = [await apply(site, { marketingConsent: true }), await apply(site)];
    await move(email, second.email);
    await move(second.email, third.email);
    expect((await unsubscribe()).text).toContain('no more letters');
    expect(await listingsOf(third.email)).toMatchObject([{ reason: 'unsubscribed' }]);
    expect(await progressOf(letter)).toMatchObject({ unsubscribed: 1 });
    expect(await site.sql('SELECT FROM subscribers WHERE marketing_consent')).toEqual([]);
  });

  it('gets none at a new address either', async () => {
    const [{ email, unsubscribe }, moved] = [await memberWithLetter(), newEmail()];
    await unsubscribe();
    await move(email, moved);
    expect(await listingsOf(moved)).toMatchObject([{ reason: 'unsubscribed' }]);
  });

  it('gets news again once they ask for it themselves, even after a complaint', async () => {
    const { email, name, plan, entry } = await joinWaitlist(site, { marketingConsent: true });
    const at = new Date();
    await report(site, 'complaint', email, at);
    expect(await newsReaders()).toBe(0);
    await site.post('/waitlist/entry', { token: entry.token, name, zip: '', plan, marketingConsent: true });
    await report(site, 'complaint', email, at);
    await send();
    await site.inbox.next(email, /^Pie/);
    expect(await listingsOf(email)).toEqual([]);
  });
});

describe('a draft', () => {
  it('greets each reader by name, or as a friend, and refuses any other placeholder', async () => {
    const [named = '', nameless = ''] = await fillWaitlist(site, 2, { news: true });
    await site.sql(
      `UPDATE people SET name = CASE email WHEN $1 THEN 'Mara & $& Co' ELSE '' END WHERE email IN ($1, $2)`,
      [named, nameless],
    );
    const typo = await desk
      .post(await draft(), { audience: 'news', subject: 'A', body: 'Hi {{nmae}}' })
      .expect(422);
    expect(typo.body).toMatchObject({ errors: { body: expect.stringContaining('{{nmae}}') } });
    await send({ subject: '{{name}}, pie!', body: 'Dear {{ Name }},' });
    expect(await site.inbox.next(named)).toMatchObject({
      subject: 'Mara & $& Co, pie!',
      html: expect.stringContaining('Dear Mara &amp; $&amp; Co,'),
    });
    expect(await site.inbox.next(nameless)).toMatchObject({
      subject: 'Friend, pie!',
      text: expect.stringContaining('Dear friend,'),
    });
  });

  it('forgives the Markdown that people write and paste', async () => {
    const [reader = ''] = await fillWaitlist(site, 1, { news: true });
    await send({
      body: [
        '[menu](www.example.com/menu) [faq](/faq) www.example.org [write](pie@example.com)',
        '![Pie](https://example.com/pie.jpg)',
        '\tAn indented **paragraph**',
        'Bring:\n\t•\tForks\n\to\tSmall ones\n\t•\tPlates\nSee you there',
        '\t1.\tCome\n\t2.\tEat',
        '| Plan | Price |\n|---|---|\n| Monthly | $25 |',
      ].join('\n\n'),
    });
    const { html, text } = await site.inbox.next(reader);
    for (const link of [
      'https://www.example.com/menu',
      `${site.url}/faq`,
      'http://www.example.org',
      'mailto:pie@example.com',
    ])
      expect(html).toContain(`href="${link}"`);
    expect(html).toMatch(/<img src="https:\/\/example.com\/pie.jpg" alt="Pie" style="max-width:100%/);
    expect(html).toContain('<p>An indented <strong>paragraph</strong></p>');
    expect(html.replace(/\s*\n\s*/g, '')).toContain(
      '<ul><li>Forks<ul><li>Small ones</li></ul></li><li>Plates</li></ul><p>See you there</p><ol><li>Come</li><li>Eat</li></ol>',
    );
    expect(text).toContain('Pie https://example.com/pie.jpg');
    expect(text).toMatch(/^Plan +Price\nMonthly +\$25$/m);
  });

  it.each(['餃', '🥧'])('takes 10,000 of %s from a plain form', async (character) => {
    const [path, body] = [`/admin/letters/${randomUUID()}`, character.repeat(10_000)];
    const form = new URLSearchParams({ audience: 'news', subject: character.repeat(150), body });
    await desk.postForm(path, form).expect(200);
    expect(await desk.props(`${path}/new`)).toMatchObject({ draft: { body } });
  });

  it('is not sent, scheduled or overwritten from a page that showed other text', async () => {
    const [reader = ''] = await fillWaitlist(site, 1, { news: true });
    const path = await draft();
    const { seen } = await desk.props<{ seen: string }>(path);
    await desk.post(path, { audience: 'news', subject: 'Edited', body: 'x', seen }).expect(200);
    await desk.post(path, { audience: 'news', subject: 'Old tab', body: 'y', seen }).expect(409);
    await desk.post(`${path}/dispatch`, { seen }).expect(409);
    await desk.post(`${path}/schedule`, { seen, sendAt: '2099-01-01T09:00' }).expect(409);
    await desk
      .post(`${path}/dispatch`, { seen: (await desk.props<{ seen: string }>(path)).seen })
      .expect(200);
    expect((await site.inbox.next(reader)).subject).toBe('Edited');

    await desk.get(`${path}/draft`).expect(303).expect('Location', path);
    expect((await desk.get(path)).text).toContain('This letter has been sent');
    await site.mailSettled();
    await desk.post(`${path}/stop`).expect(409);
  });

  it('says so when its test copy, or a test mail, is not sent again', async () => {
    const [path, { email }] = [await draft({ subject: 'Twice' }), desk.operator()];
    for (const action of [`${path}/test`, '/admin/mail/test']) {
      await desk.post(action, { email }).expect(200);
      expect((await desk.post(action, { email }).expect(409)).text).toContain('less than a minute ago');
    }
  });

  it('starts at its time in Portland, unless that is canceled', async () => {
    const [reader = ''] = await fillWaitlist(site, 1, { news: true });
    const [kept, dropped] = [await draft({ subject: 'Kept' }), await draft({ subject: 'Dropped' })];
    const year = new Date().getFullYear() + 1;
    for (const sendAt of ['2020-07-01T09:30', `${year}-02-30T09:30`, 'soon'])
      await desk.post(`${kept}/schedule`, { sendAt }).expect(422);
    for (const path of [kept, dropped])
      await desk.post(`${path}/schedule`, { sendAt: `${year}-07-01T09:30` }).expect(200);
    expect(await site.sql(`SELECT DISTINCT send_at FROM letters WHERE state = 'scheduled'`)).toEqual([
      { send_at: new Date(`${year}-07-01T16:30Z`) },
    ]);
    await desk.post(kept, { audience: 'news', subject: 'Changed', body: 'x' }).expect(409);
    await desk.post(`${dropped}/schedule-cancellation`).expect(200);

    clock.moveTo(`${year}-07-01T16:30Z`);
    expect((await site.inbox.next(reader)).subject).toBe('Kept');
    expect(await desk.props(dropped)).toMatchObject({ state: 'draft' });
    clock.moveTo(new Date());
  });
});

describe('a long letter', () => {
  it('answers with one batch written, goes on in a worker, and reaches each person once', async () => {
    const emails = await fillWaitlist(site, 520, { news: true });
    await site.restart({}, { worker: false });
    const path = await draft({ audience: 'invitation', places: 510 });
    await desk.post(`${path}/dispatch`).expect(200);
    expect(await invited()).toEqual(emails.slice(0, 500));
    await site.sql(`UPDATE outbox SET state = 'sent' WHERE state = 'waiting'`);
    await site.restart();
    await eventually(async () => expect(await progressOf(path)).toEqual({ sent: 510 }));
    expect(emails.filter((email) => site.inbox.all(email).length > 0)).toEqual(emails.slice(500, 510));
  });

  it('keeps only a few batches in the outbox, and writes no more once it is stopped', async () => {
    await fillWaitlist(site, 3000, { news: true });
    await site.redis.stop();
    const path = await draft();
    await desk.post(`${path}/dispatch`).expect(200);
    const written = async () =>
      (await site.sql('SELECT FROM outbox WHERE mailing_id = $1', [path.slice(-36)])).length;
    await eventually(async () => expect(await written()).toBe(2500));
    expect(await progressOf(path)).toEqual({ waiting: 3000 });
    await desk.post(`${path}/stop`).expect(200);
    await site.redis.start();
    await eventually(async () =>
      expect(await site.sql('SELECT FROM work_requests WHERE name = $1', ['letters'])).toEqual([]),
    );
    expect([await written(), await progressOf(path)]).toEqual([2500, { cancelled: 3000 }]);
  });
});

describe('invitations', () => {
  it('that fail or bounce show in the list, give no place away, and are never sent twice', async () => {
    const [full = '', dead = '', late = '', fine = ''] = await fillWaitlist(site, 4);
    site.inbox.misbehave.set(full, { at: 'recipient', answer: 552, words: '5.2.2 Mailbox full' });
    site.inbox.misbehave.set(dead, { at: 'recipient', answer: 550, words: '5.1.1 No such user' });
    await send({ audience: 'invitation' });
    await report(site, 'hard', late);
    expect(await invited()).toEqual([fine]);
    expect((await desk.props('/admin/letters')).list.rows[0]).toMatchObject({
      state: 'partial',
      progress: { failed: 1, bounced: 2 },
    });

    site.inbox.misbehave.delete(full);
    await send({ audience: 'invitation' });
    await desk.post(`${(await personOf(site, dead)).path}/listing-removal`).expect(200);
    site.inbox.misbehave.delete(dead);
    await desk.post('/admin/mail/retry').expect(200);
    await site.mailSettled();
    expect(counts([full, dead, late, fine])).toEqual([1, 1, 1, 1]);
    expect(await invited()).toEqual([full, dead, fine]);
  });

  it('that were leaving as the letter was stopped count, and no other letter takes their people', async () => {
    const [inbox, [email]] = [await startSlowInbox(), await fillWaitlist(site, 1)];
    await site.restart({ SMTP_URL: inbox.url });
    const path = await draft({ audience: 'invitation' });
    await desk.post(`${path}/dispatch`).expect(200);
    await inbox.has(1);
    await desk.post(`${path}/stop`).expect(200);
    expect(await desk.props(await draft({ audience: 'invitation' }))).toMatchObject({ recipients: 0 });
    inbox.replies[0]?.();
    await eventually(async () => expect(await invited()).toEqual([email]));
    await site.restart();
    await inbox.stop();
  });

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

  it('that are canceled, or stopped while they hang, give their people their turn back', async () => {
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
    await eventually(async () => {
      expect(
        await site.sql('SELECT FROM outbox WHERE recipient = ANY($1) AND leased_until IS NOT NULL', [emails]),
      ).toEqual([]);
      expect(await invited()).toEqual(emails.filter((email) => site.inbox.all(email).length > 0));
    });
    expect((await invited()).length).toBeLessThan(200);
    expect((await desk.get(`${path}/progress`)).body).not.toHaveProperty('waiting');
  });
});
