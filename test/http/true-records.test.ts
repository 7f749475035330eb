import { randomUUID } from 'node:crypto';
import { beforeEach, describe, expect, it } from '@jest/globals';
import { Pruning } from '../../src/database/pruning.service.js';
import type { PageProps } from '../../views/pages/index.js';
import { createAccount, PASSWORD, signedInClient, submit } from '../support/accounts.js';
import { apply, fillWaitlist, personOf, useDesk } from '../support/desk.js';
import { eventually } from '../support/eventually.js';
import { linkIn } from '../support/inbox.js';
import { report, WEBHOOK_ENV } from '../support/provider-events.js';
import { newEmail } from '../support/samples.js';
import { useSite } from '../support/site.js';
import { joinWaitlist, tablesHolding } from '../support/waitlist.js';

const site = useSite(WEBHOOK_ENV);
const desk = useDesk(site);

beforeEach(() => site.sql('DELETE FROM subscribers'));

const refuse = (email: string) =>
  site.inbox.misbehave.set(email, { at: 'recipient', answer: 550, words: '5.1.1 No such user' });
async function post(path: string, fields = {}) {
  await desk.post(path, fields).expect(200);
  await site.mailSettled();
}
const at = async (email: string, action: string, fields = {}) =>
  post(`${(await personOf(site, email)).path}/${action}`, fields);
async function sendLetter(fields: object) {
  const path = `/admin/letters/${randomUUID()}`;
  await post(path, { subject: 'A letter', body: 'Hello', ...fields });
  await post(`${path}/dispatch`);
  return path;
}
const inviteNext = () => sendLetter({ audience: 'invitation', places: 1 });
const pageOf = async (email: string) =>
  desk.props<PageProps<'admin/people/person'>>((await personOf(site, email)).path);
const standingOf = async (email: string) => (await pageOf(email)).membership.standing;
const logOf = async (email: string) => (await desk.props(`/admin/mail?q=${email}`)).list.rows;
const subjectsTo = (email: string) => site.inbox.all(email).map(({ subject }) => subject);

describe('a mistyped address that bounced', () => {
  it.each(['ahead of', 'behind'])('is merged into the right one, %s which it stood', async (order) => {
    const line = await fillWaitlist(site, 2, { news: true });
    const [typo = '', right = ''] = order === 'ahead of' ? line : line.toReversed();
    const ticket = (await pageOf(line[0] ?? '')).entry?.place;
    refuse(typo);
    const letter = await sendLetter({ audience: 'news' });
    await at(typo, 'address', { email: right, merge: true });
    await desk.post('/admin/mail/retry');
    await site.mailSettled();

    expect(await logOf(right)).toMatchObject([{ state: 'sent', feedback: null }]);
    expect(await logOf(typo)).toMatchObject([{ feedback: 'bounced', listed: 'bounce' }]);
    expect((await desk.get(`${letter}/progress`)).body).toEqual({ sent: 1, bounced: 1 });
    expect(await pageOf(right)).toMatchObject({ listings: [], entry: { place: ticket } });
    expect(subjectsTo(right)).toEqual(['A letter']);
    await site
      .client()
      .get(linkIn(await site.inbox.next(right), '/waitlist/entry').path)
      .expect(200);
  });

  it('keeps its bounce when it is corrected, and a retry goes to the right one', async () => {
    const [typo, right] = [newEmail(), newEmail()];
    refuse(typo);
    await apply(site, { email: typo });
    await site.mailSettled();
    await at(typo, 'address', { email: right });
    const [mail] = await logOf(typo);
    expect(mail).toMatchObject({ feedback: 'bounced', note: `A retry goes to ${right}` });
    expect(mail).not.toHaveProperty('listed');
    await post(`/admin/mail/${String(mail?.id)}/retry`);
    expect(subjectsTo(right)).toHaveLength(1);
  });
});

describe('an invitation', () => {
  const ways = {
    'a letter': inviteNext,
    'an operator': (email: string) => at(email, 'invitation', { message: 'Hello' }),
  };

  describe.each(Object.entries(ways))('from %s', (_, invite) => {
    it.each(['arrived', 'was refused', 'bounces late'])(
      'that %s reaches the corrected address once',
      async (fate) => {
        const [[typo = ''], right] = [await fillWaitlist(site, 1), newEmail()];
        if (fate === 'was refused') refuse(typo);
        await invite(typo);
        await at(typo, 'address', { email: right });
        if (fate === 'bounces late') await report(site, 'hard', typo);
        await desk.post('/admin/mail/retry');
        await site.mailSettled();
        expect(site.inbox.all(right).map(({ text }) => text)).toEqual([expect.stringContaining('Hello')]);
        expect(await standingOf(right)).toBe('invited');
      },
    );

    it('is not repeated by a merge into an address that has one', async () => {
      const [typo = '', right = ''] = await fillWaitlist(site, 2);
      for (const email of [typo, right]) await invite(email);
      await at(typo, 'address', { email: right, merge: true });
      expect([subjectsTo(right).length, await standingOf(right)]).toEqual([1, 'invited']);
    });

    it('that failed is not retried once a letter has invited them, and they stay invited', async () => {
      const [email = ''] = await fillWaitlist(site, 1);
      const failing = { at: 'message', answer: 552, words: '5.2.2 Mailbox full' } as const;
      site.inbox.misbehave.set(email, failing);
      await invite(email);
      const [failed] = await logOf(email);
      site.inbox.misbehave.delete(email);
      await inviteNext();
      site.inbox.misbehave.set(email, failing);
      await post(`/admin/mail/${String(failed?.id)}/retry`);
      expect(await logOf(email)).toMatchObject([{ state: 'sent' }, { state: 'cancelled' }]);
      expect(await standingOf(email)).toBe('invited');
    });
  });

  it('has a reminder that, like a letter, names its list and unsubscribes in one click', async () => {
    const [email = ''] = await fillWaitlist(site, 1);
    await inviteNext();
    await at(email, 'reminder');
    const [letter, reminder] = site.inbox
      .all(email)
      .map(({ headerLines }) => headerLines.map(({ line }) => line).join('\n'));
    expect(letter).toMatch(/^List-Id: <waitlist\.127\.0\.0\.1>$/im);
    expect(reminder).toMatch(/^List-Id: <people\.127\.0\.0\.1>$/im);
    expect(reminder).toContain('List-Unsubscribe-Post: List-Unsubscribe=One-Click');
    const link = /^List-Unsubscribe: <http:\/\/[^/]+(.*)>$/m.exec(reminder ?? '')?.[1] ?? '';
    await site.client().post(link).type('form').send('List-Unsubscribe=One-Click').expect(200);
    expect((await pageOf(email)).listings).toMatchObject([{ reason: 'unsubscribed' }]);
  });
});

it('someone is told their number among those who still wait, and the export keeps their ticket', async () => {
  await fillWaitlist(site, 300);
  await site.sql(`UPDATE subscribers SET status = (ARRAY['invited', 'admitted'])[place % 2 + 1]`);
  const [first, second] = [await joinWaitlist(site), await joinWaitlist(site)];
  expect([first.welcome.subject, second.welcome.subject]).toEqual([
    expect.stringContaining('number 1 on'),
    expect.stringContaining('number 2 on'),
  ]);
  await site.post('/waitlist/entry/erasure', first.entry).expect(200);
  const client = await signedInClient(site, await createAccount(site, { email: second.email }));
  for (const path of ['/account', second.entry.path])
    expect((await client.get(path)).text).toContain('re number <strong>1</strong>');
  const { text } = await desk.get(`/admin/waitlist.csv?q=${second.email}`);
  expect(Number(/\n"?(\d+)/.exec(text)?.[1])).toBeGreaterThan(301);
});

describe('how someone found the club', () => {
  const entryOf = async (email: string) =>
    (
      await site.sql('SELECT id, source, referrer_id, referral_code FROM subscribers WHERE email = $1', [
        email,
      ])
    )[0];

  async function joinByAccount(arrival: object) {
    const [client, email] = [site.client(), newEmail()];
    await submit(client, '/auth/sign-up', { email, password: PASSWORD, ...arrival }).expect(200);
    const { token } = linkIn(await site.inbox.next(email), '/auth/confirmation');
    await submit(client, '/auth/confirmation', { token }).expect(200);
    await submit(client, '/account/waitlist', { plan: 'monthly', source: 'app.fastmail.com' }).expect(200);
    return entryOf(email);
  }

  it('lasts from the sign-up to the account page, and is never their webmail', async () => {
    expect(await joinByAccount({ source: 'market flyer' })).toMatchObject({ source: 'market flyer' });
    expect(await joinByAccount({})).toMatchObject({ source: '' });
    const email = newEmail();
    await site.post('/waitlist', { name: 'A', email }).set('Referer', 'https://mail.google.com/').expect(200);
    expect(await entryOf(email)).toMatchObject({ source: '' });
  });

  it('is a friend by either of their links after a merge', async () => {
    const [one = '', other = ''] = await fillWaitlist(site, 2);
    const codes = [(await entryOf(one))?.referral_code, (await entryOf(other))?.referral_code];
    await at(one, 'address', { email: other, merge: true });
    for (const ref of codes)
      expect(await joinByAccount({ ref })).toMatchObject({
        source: 'friend',
        referrer_id: (await entryOf(other))?.id,
      });
  });
});

describe('an erasure', () => {
  it('leaves no address after the day that its page states, though the farewell cannot leave', async () => {
    const account = await createAccount(site);
    const client = await signedInClient(site, account);
    expect((await client.get('/account/erasure')).text).toContain('for one day at most');
    site.inbox.misbehave.set(account.email, { at: 'recipient', answer: 450, words: '4.2.0 Greylisted' });
    await submit(client, '/account/erasure', { password: PASSWORD }).expect(200);
    await eventually(async () =>
      expect(await logOf(account.email)).toMatchObject([{ state: 'waiting', attempts: 1 }]),
    );
    await site.sql(`UPDATE outbox SET created_at = now() - interval '22 hours' WHERE recipient = $1`, [
      account.email,
    ]);
    await site.app.get(Pruning).run();
    expect(await tablesHolding(site, account.email)).toEqual([]);
  });

  it('leaves someone who once had the address their own record, and a look-alike theirs', async () => {
    const [{ email }, moved] = [await apply(site), newEmail()];
    const alike = await apply(site, { email: `jo${email}` });
    await site.mailSettled();
    await at(email, 'address', { email: moved });
    await apply(site, { email, restaurantName: 'Another Cart' });
    await at(email, 'erasure');
    expect((await pageOf(moved)).timeline).toContainEqual(expect.objectContaining({ detail: 'To (erased)' }));
    expect(await logOf(email)).toMatchObject([{ recipient: alike.email }]);
  });
});

it('the pages that offer a download say that the staff’s notes are not in it', async () => {
  const account = await createAccount(site);
  const client = await signedInClient(site, account);
  await site.post('/my-data', { email: account.email }).expect(200);
  const { path } = linkIn(await site.inbox.next(account.email, /^Your data/), '/my-data/choices');
  for (const page of ['/account/download', path])
    expect((await client.get(page)).text).toContain('leaves out any notes that our staff');
});

it('the logo’s form states the limit beforehand', async () => {
  expect((await site.client().get('/logo-email')).text).toContain('3 an hour and 5 a day');
});

it('a change of address can be canceled, which voids its link', async () => {
  const [client, email] = [await signedInClient(site, await createAccount(site)), newEmail()];
  await submit(client, '/account/email', { email, password: PASSWORD }).expect(200);
  const { path } = linkIn(await site.inbox.next(email), '/account/email-confirmation');
  expect((await client.get('/account')).text).toContain('Cancel the change');
  await submit(client, '/account/email/cancellation', {}).expect(200);
  expect((await client.get('/account')).text).not.toContain(email);
  await client.get(path).expect(410);
});
