import { randomUUID } from 'node:crypto';
import { describe, expect, it } from '@jest/globals';
import { Pruning } from '../../../src/database/pruning.service.js';
import type { PageProps } from '../../../views/pages/index.js';
import { createAccount, signedInClient } from '../../support/accounts.js';
import { apply, fillWaitlist, useDesk } from '../../support/desk.js';
import { newEmail } from '../../support/samples.js';
import { useSite } from '../../support/site.js';
import { askToJoin, joinWaitlist, tablesHolding } from '../../support/waitlist.js';

const site = useSite();
const desk = useDesk(site);
const listed = async (path: string) => (await desk.props(path)).list.rows.map(({ email }) => email);

describe('the overview', () => {
  it('counts what there is, through changes and erasures', async () => {
    const [, approved, erased] = [await apply(site), await apply(site), await apply(site)];
    await apply(site, { fax: 'filled' });
    await desk.post(`${approved.path}/approval`, { subject: 'Yes', message: 'Yes' }).expect(200);
    await desk.post(`${erased.path}/erasure`).expect(200);
    await fillWaitlist(site, 3);
    await askToJoin(site);
    const { entry } = await joinWaitlist(site);
    await site.post('/waitlist/entry', { token: entry.token, plan: 'monthly' }).expect(200);
    await createAccount(site);
    await site.mailSettled();

    const overview = await desk.props<PageProps<'admin/overview/overview'>>('/admin');
    expect(overview).toMatchObject({
      applications: { waiting: 1, held: 1 },
      waitlist: { total: 4, unconfirmed: 1, plans: [{ count: 1 }, { count: 3 }, { count: 0 }] },
      accounts: 1,
      mailHealth: [/worker is alive/, /last mail left/, /No mail is waiting/, /No mail failed/].map(
        (words) => ({ text: expect.stringMatching(words), tone: 'good' }),
      ),
    });
    expect(overview.days).toHaveLength(30);
    expect(overview.days.findLast((day) => day.waitlist > 0)).toMatchObject({
      waitlist: 4,
      applications: 2,
      accounts: 1,
    });

    await site.app.get(Pruning).run();
    expect(await desk.props('/admin')).toEqual(overview);
  });
});

describe('applications', () => {
  it('are found by any part of their text, in which % is just a character', async () => {
    const { email } = await apply(site, {
      restaurantName: "D'Arcy's Phở & 100% 餃子 🌮",
      address: '9 Quimby St',
    });
    for (const q of ["d'arcy", '餃子', 'quimby', '%', email]) {
      expect(await listed(`/admin/applications?q=${encodeURIComponent(q)}`)).toEqual([email]);
    }
  });

  it.each([
    ['approval', 'approved'],
    ['decline', 'declined'],
  ])('get the mail that the operator saw and edited on %s, once', async (resource, status) => {
    const { path, email, id } = await apply(site);
    const { draft } = await desk.props<{ draft: { subject: string; message: string } }>(
      `${path}/${resource}`,
    );
    const mail = { subject: draft.subject, message: `${draft.message}\nP.S. 1 < 2` };
    const answers = await Promise.all([1, 2].map(() => desk.post(`${path}/${resource}`, mail)));
    expect(answers.map((answer) => answer.status).sort()).toEqual([200, 409]);

    expect((await site.inbox.next(email, new RegExp(`^${mail.subject}$`))).text).toContain(mail.message);
    expect(await site.sql('SELECT status FROM subscribers WHERE id = $1', [id])).toEqual([{ status }]);
    expect((await desk.props('/admin/activity')).list.rows[0]).toMatchObject({
      actor: { email: desk.operator().email },
      action: expect.stringMatching(new RegExp(`^${status}`, 'i')),
      subject: 'Test Kitchen',
    });
  });

  it('never get a decision that was reversed before its mail left', async () => {
    const { path, email } = await apply(site);
    await site.inbox.next(email);
    site.inbox.misbehave.set(email, { at: 'recipient', answer: 550 });
    await desk.post(`${path}/approval`, { subject: 'Yes', message: 'Yes' }).expect(200);
    await site.mailSettled();
    site.inbox.misbehave.delete(email);
    await desk.post(`${path}/decline`, { subject: 'No', message: 'No' }).expect(200);
    await desk.post('/admin/mail/retry');
    await site.mailSettled();
    expect(
      site.inbox
        .all(email)
        .slice(1)
        .map(({ subject }) => subject),
    ).toEqual(['No']);
  });

  it('that are held have a tab of their own, and get their mail when released', async () => {
    const { path, email } = await apply(site, { fax: 'filled' });
    expect(await listed('/admin/applications')).not.toContain(email);
    expect(await listed('/admin/applications?status=held')).toContain(email);
    await desk.post(`${path}/release`).expect(200);
    await site.inbox.next(email);
    expect(await listed('/admin/applications?status=waiting')).toContain(email);
  });

  it('keep notes and a withdrawal of consent, and leave nothing when erased', async () => {
    const { path, email } = await apply(site, { restaurantName: 'Vanishing Cafe', marketingConsent: true });
    await desk.post(`${path}/notes`, { notes: 'Call <after> 3' }).expect(200);
    await desk.post(`${path}/consent-withdrawal`).expect(200);
    expect(await desk.props(path)).toMatchObject({
      notes: 'Call <after> 3',
      consent: [{ given: true }, { given: false }],
    });

    await desk.post(`${path}/erasure`).expect(200);
    await desk.get(path).expect(404);
    for (const text of [email, 'Vanishing']) expect(await tablesHolding(site, text)).toEqual([]);
  });

  it('show Portland time', async () => {
    const { path, id } = await apply(site);
    await site.sql(`UPDATE subscribers SET created_at = '2026-07-01T03:30Z' WHERE id = $1`, [id]);
    expect(await desk.props(path)).toMatchObject({
      appliedAt: expect.stringMatching(/^Jun 30, 2026, 8:30\sPM$/),
    });
  });
});

describe('the waitlist', () => {
  it('is paged in the order of the line, with its filter in each link', async () => {
    const emails = await fillWaitlist(site, 60, { news: true });
    const path = '/admin/waitlist?q=place&news=yes';
    expect([...(await listed(path)), ...(await listed(`${path}&page=2`))]).toEqual(emails);
    expect((await desk.get(path)).text).toContain('href="/admin/waitlist?q=place&amp;news=yes&amp;page=2"');
  });

  it('does not count a box on an unconfirmed entry as consent', async () => {
    const { email } = await askToJoin(site, { marketingConsent: true });
    expect(await listed(`/admin/waitlist?news=yes&q=${email}`)).toEqual([]);
    expect(await listed(`/admin/waitlist?news=no&status=unconfirmed&q=${email}`)).toEqual([email]);
  });

  it('can have an entry erased, and returns to the same filter', async () => {
    const { email } = await joinWaitlist(site, { email: newEmail('leaving') });
    const [entry] = (await desk.props(`/admin/waitlist?q=${email}`)).list.rows;
    const erasure = desk
      .post(`/admin/waitlist/${String(entry?.id)}/erasure`)
      .set('Referer', `${site.url}/admin/waitlist?plan=monthly`);
    expect((await erasure.expect(200)).body).toMatchObject({ location: '/admin/waitlist?plan=monthly' });
    expect(await tablesHolding(site, email)).toEqual([]);
  });

  it('answers a filter that makes no sense with a message', async () => {
    expect((await desk.get('/admin/waitlist?page=0').expect(422)).text).toContain(
      'The page must be a whole number',
    );
  });
});

describe('an export', () => {
  it('follows the filter, keeps the text, and opens safely in a spreadsheet', async () => {
    const name = "Exported D'Arcy's Phở & 餃子 🌮";
    await apply(site, {
      restaurantName: name,
      contactName: '=1+1',
      phone: '+1 503 555 0142',
      address: '@home',
      about: '-"Hot"\nsour',
    });
    const { text, headers } = await desk.get('/admin/applications.csv?q=exported').expect(200);
    expect(headers['content-disposition']).toBe('attachment; filename=applications.csv');
    const [heading, row, ...rest] = text.split('\r\n');
    expect(heading).toMatch(/^\ufeff"Restaurant","Contact","Email"/);
    for (const cell of [name, "'=1+1", "'+1 503 555 0142", "'@home", `'-""Hot""\nsour`])
      expect(row).toContain(`"${cell}"`);
    expect(rest).toEqual(['']);
  });

  it('holds every row, past one batch', async () => {
    const emails = await fillWaitlist(site, 1200);
    const { text } = await desk.get('/admin/waitlist.csv?status=confirmed').expect(200);
    expect(text.match(/place\d+@example\.com/g)?.slice(-1200)).toEqual(emails);
  });

  it('of nothing still has its headings', async () => {
    expect((await desk.get('/admin/waitlist.csv?q=nobody-at-all')).text).toMatch(/^\ufeff"Place",[^\n]+\n$/);
  });
});

describe('a member', () => {
  it('can be sent a reset link, signed out, rid of a second factor, and erased', async () => {
    const member = await createAccount(site);
    const client = await signedInClient(site, member);
    const path = `/admin/members/${member.id}`;
    expect(await listed(`/admin/members?q=${member.email}`)).toEqual([member.email]);
    expect(await listed(`/admin/members?q=${member.email.toUpperCase()}`)).toEqual([member.email]);
    expect(await listed(`/admin/members?q=${member.email.replace('@', '@other.')}`)).toEqual([]);

    await desk.post(`${path}/reset-link`).expect(200);
    expect((await site.inbox.next(member.email)).text).toContain('/auth/reset-password?token=');

    await client.get('/admin').expect(403);
    await desk.post(`${path}/sign-out`).expect(200);
    await client.get('/admin').expect(303);

    await site.sql(`UPDATE accounts SET totp_secret = 'JBSWY3DPEHPK3PXP' WHERE id = $1`, [member.id]);
    expect((await desk.get(path)).text).not.toMatch(/JBSWY3DP|argon2/);
    await desk.post(`${path}/second-factor-removal`).expect(200);
    expect(await desk.props(path)).toMatchObject({ hasSecondFactor: false });

    await desk.post(`${path}/erasure`).expect(200);
    await desk.get(path).expect(404);
  });
});

it('an operator’s reset link reaches a member who has used up their own', async () => {
  const { id, email } = await createAccount(site);
  for (let asked = 0; asked < 4; asked++) {
    await site.sql(`UPDATE outbox SET created_at = created_at - interval '61 seconds' WHERE recipient = $1`, [
      email,
    ]);
    await site.post('/auth/forgot-password', { email }).expect(200);
  }
  await desk.post(`/admin/members/${id}/reset-link`).expect(200);
  await site.mailSettled();
  expect(site.inbox.all(email)).toHaveLength(4);
});

it.each([
  [`/admin/applications/${randomUUID()}/notes`, { notes: 'Typed with care' }],
  [`/admin/applications/${randomUUID()}/approval`, { subject: 'Yes', message: 'Typed with care' }],
  [`/admin/letters/${randomUUID()}`, { audience: 'news', subject: 'News', body: 'Typed with care' }],
  ['/admin/operators', { email: 'Typed with care' }],
])('a plain post to the desk (case %#) keeps its text while Postgres is down', async (path, form) => {
  await site.database.whileDown(async () => {
    const { text } = await desk.post(path, form).accept('html').expect(503);
    expect(text).toMatch(/Typed with care(<\/textarea>|"\/>)/);
  });
});

describe('operators', () => {
  it('can’t lose their last one, by removal or by erasure', async () => {
    const { id } = desk.operator();
    await desk.post(`/admin/operators/${id}/removal`).expect(409);
    await desk.post(`/admin/members/${id}/erasure`).expect(409);
    await desk.get('/admin').expect(200);
  });

  it('invite others by mail, who count once they have chosen a password', async () => {
    const email = newEmail('invited');
    await desk.post('/admin/operators', { email }).expect(200);
    expect((await site.inbox.next(email)).text).toContain('token=');
    await desk.post(`/admin/operators/${desk.operator().id}/removal`).expect(409);
    await desk.post('/admin/operators', { email: desk.operator().email }).expect(409);
  });
});
