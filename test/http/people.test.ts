import { describe, expect, it } from '@jest/globals';
import { Pruning } from '../../src/database/pruning.service.js';
import { PersonSteps } from '../../src/people/person-steps.service.js';
import type { PageProps } from '../../views/pages/index.js';
import { createAccount, PASSWORD, signedInClient, signUp, submit } from '../support/accounts.js';
import { at, inHours } from '../support/clock.js';
import { apply, failedMail, personOf, useDesk } from '../support/desk.js';
import { eventually } from '../support/eventually.js';
import { linkIn } from '../support/inbox.js';
import { newEmail } from '../support/samples.js';
import { useSite } from '../support/site.js';
import { askToJoin, joinWaitlist, tablesHolding } from '../support/waitlist.js';

const site = useSite();
const desk = useDesk(site);

const pageOf = async (email: string) =>
  desk.props<PageProps<'admin/people/person'>>((await personOf(site, email)).path);
const found = async (list: string, q: string) =>
  (await desk.props(`/admin/${list}?q=${encodeURIComponent(q)}`)).list.rows.map(
    (row) => row.email ?? row.recipient,
  );
const nowhere = (text: string) => eventually(async () => expect(await tablesHolding(site, text)).toEqual([]));
const correct = async (from: string, email: string, more = {}) =>
  desk.post(`${(await personOf(site, from)).path}/address`, { email, seen: from, ...more });
const entryOf = async (email: string) =>
  (await site.sql(`SELECT * FROM subscribers WHERE kind = 'waitlist' AND email = $1`, [email]))[0];

async function freshLink(email: string) {
  await site.post('/my-data', { email }).expect(200);
  return linkIn(await site.inbox.next(email, /^Your data/), '/my-data/choices');
}

it('every table that refers to a person has a step, and every step’s table refers to one', async () => {
  const referring = await site.sql<{ name: string }>(
    `SELECT conrelid::regclass::text AS name FROM pg_constraint WHERE confrelid = 'people'::regclass
     UNION SELECT table_name FROM information_schema.columns
       WHERE table_schema = 'public' AND column_name = 'person_id'`,
  );
  const covered = new Set(site.app.get(PersonSteps).all.flatMap(({ tables }) => tables));
  expect(referring.map(({ name }) => name).sort()).toEqual([...covered].sort());
});

describe('a search at the desk', () => {
  it('ignores case, accents, apostrophes and the order of words', async () => {
    const cafe = await apply(site, { restaurantName: 'Phở Café Đà Lạt', contactName: 'José A. García' });
    const tacos = await apply(site, { restaurantName: 'Rosa’s Tacos', address: '77 NE Glisan St' });
    for (const list of ['people', 'applications']) {
      for (const q of ['pho cafe', 'CAFÉ phở', 'José García', 'garcia, jose', 'da lat'])
        expect([q, await found(list, q)]).toEqual([q, [cafe.email]]);
      for (const q of ["Rosa's", 'rosas glisan', tacos.email])
        expect([q, await found(list, q)]).toEqual([q, [tacos.email]]);
      expect(await found(list, 'pho tacos')).toEqual([]);
    }
  });

  it('does so in every other list too', async () => {
    const email = "o'neil@bücher.example";
    await site.post('/waitlist', { email, name: 'Zoë Núñez' }).expect(200);
    const { id } = await createAccount(site, { email });
    await desk.post(`/admin/members/${id}/sign-out`).expect(200);
    expect(await found('waitlist', 'nunez ZOE')).toEqual([email]);
    expect(await found('members', 'BUCHER o’neil')).toEqual([email]);
    expect(await found('mail', 'BUCHER o’neil')).toContain(email);
    expect((await desk.props('/admin/activity?q=nunez+signed')).list.rows).toMatchObject([
      { person: { email } },
    ]);
  });

  it('takes one or two letters for the start of a word, but not in a script that has no spaces', async () => {
    const names = ['Yx Adams', 'Ann Ýxel', 'Bo Lee-Yxa', 'Cy Onyx', '王小明'];
    const emails = names.map(() => newEmail());
    for (const [at, name] of names.entries())
      await site.post('/waitlist', { email: emails[at], name }).expect(200);
    for (const list of ['people', 'waitlist']) {
      expect((await found(list, 'YX')).sort()).toEqual(emails.slice(0, 3).sort());
      expect(await found(list, 'ýx ann')).toEqual([emails[1]]);
      expect(await found(list, 'nyx')).toEqual([emails[3]]);
      expect(await found(list, '小明')).toEqual([emails[4]]);
    }
  });

  it('finds a person by words from different records, and the export takes the same search', async () => {
    const { email } = await apply(site, { restaurantName: 'Quince Kitchen' });
    await joinWaitlist(site, { email, name: 'Wilhelmina' });
    expect(await found('people', 'wilhelmina quince')).toEqual([email]);
    const { text } = await desk.get('/admin/people.csv?q=wilhelmina').expect(200);
    expect(text.trim().split('\r\n')).toEqual([
      expect.stringContaining('"Email"'),
      expect.stringContaining(email),
    ]);
  });
});

it('a person’s page shows their records, their timeline and the operators’ notes', async () => {
  const { email, unsubscribe } = await joinWaitlist(site, { marketingConsent: true });
  await apply(site, { email });
  await site.client().post(unsubscribe.path).expect(200);
  await site.mailSettled();
  await desk.post(`${(await personOf(site, email)).path}/notes`, { notes: 'Met at the market' }).expect(200);

  const { person, entry, applications, timeline } = await pageOf(email);
  expect(person).toMatchObject({ name: 'Test Diner', notes: 'Met at the market' });
  expect([entry?.status, applications.length]).toEqual(['confirmed', 1]);
  expect(timeline.filter(({ what }) => what.startsWith('Mailed'))).toHaveLength(3);
  expect(timeline.filter(({ what }) => !what.startsWith('Mailed'))).toMatchObject([
    { what: 'Saved notes on a person', detail: `By ${desk.operator().email}` },
    { what: 'Withdrew consent to club news', detail: 'An unsubscribe link: “Unsubscribe from club news”' },
    { what: 'Applied to be a partner' },
    { what: 'Consented to club news' },
    { what: 'Confirmed their place' },
    { what: 'Joined the waitlist' },
  ]);
  await expect(site.sql(`UPDATE consents SET given = true`)).rejects.toThrow('append-only');
});

describe('erasing', () => {
  it('a person takes their earlier addresses, their notes and their name under Activity too', async () => {
    const first = await apply(site, { contactName: 'Ottoline', restaurantName: 'Medlar Cart' });
    await desk.post(`${first.path}/approval`, { subject: 'Yes', message: 'Dear Ottoline' }).expect(200);
    await createAccount(site, { email: first.email });
    await site.mailSettled();
    const email = newEmail();
    expect((await correct(first.email, email)).status).toBe(200);
    const other = await signedInClient(site, await createAccount(site));
    await submit(other, '/account/email', { email, password: PASSWORD }).expect(200);
    const { path } = await personOf(site, email);
    await desk.post(`${path}/notes`, { notes: 'Ottoline prefers calls' }).expect(200);

    await desk.post(`${path}/erasure`).expect(200);
    await site.inbox.next(email, /was deleted/);
    for (const trace of [email, first.email, 'Ottoline', 'Medlar']) await nowhere(trace);
    await desk.post(`${path}/erasure`).expect(404);
  });

  it('a person takes their address off the mail of an account that once had it', async () => {
    const [account, email] = [await createAccount(site), newEmail()];
    await correct(account.email, email);
    await correct(email, newEmail());
    await site.mailSettled();
    await apply(site, { email });
    await desk.post(`${(await personOf(site, email)).path}/erasure`).expect(200);
    await nowhere(email);
  });

  it('an operator leaves their actions, without their address', async () => {
    const operator = await createAccount(site, { role: 'operator' });
    await (await signedInClient(site, operator)).get('/admin/people.csv').expect(200);
    await desk.post(`${(await personOf(site, operator.email)).path}/erasure`).expect(200);
    await nowhere(operator.email);
    expect((await desk.props('/admin/activity?q=exported')).list.rows[0]).toMatchObject({
      actor: { personId: null, email: '(erased)' },
    });
  });

  it('is refused for the last operator, by every way', async () => {
    const { email, password } = desk.operator();
    expect((await pageOf(email)).erasure.blocker).toContain('needs an operator');
    await desk.post(`${(await personOf(site, email)).path}/erasure`).expect(409);
    await desk.post('/account/erasure', { password }).expect(409);
    await site.post('/my-data/erasure', await freshLink(email)).expect(409);
  });

  it('one record leaves the others, and the person goes with the last', async () => {
    const { email, entry } = await joinWaitlist(site, { name: 'Perpetua' });
    const application = await apply(site, { email });
    await freshLink(email);
    await site.post('/waitlist/entry/erasure', entry).expect(200);
    expect(await tablesHolding(site, 'Perpetua')).toEqual([]);
    expect(await pageOf(email)).toMatchObject({ person: { name: 'Test Owner' }, entry: null });
    await desk.post(`${application.path}/erasure`).expect(200);
    expect(await tablesHolding(site, email)).toEqual([]);
  });

  it('is done by pruning for someone who only asked for the logo', async () => {
    const email = newEmail();
    await site.post('/logo-email', { email }).expect(200);
    await site.mailSettled();
    await site.app.get(Pruning).run();
    expect(await found('people', email)).toEqual([email]);
    await site.sql(`UPDATE outbox SET finished_at = now() - interval '91 days' WHERE recipient = $1`, [
      email,
    ]);
    await site.app.get(Pruning).run();
    expect(await tablesHolding(site, email)).toEqual([]);
  });
});

describe('a person’s own data', () => {
  it('is downloaded or erased with their password, and holds no secret and no private note', async () => {
    const { email, path } = await apply(site, { marketingConsent: true });
    await joinWaitlist(site, { email });
    await desk.post(`${path}/notes`, { notes: 'between us' }).expect(200);
    await desk.post(`${(await personOf(site, email)).path}/notes`, { notes: 'between us' }).expect(200);
    const client = await signedInClient(site, await createAccount(site, { email }));
    for (const action of ['download', 'erasure'])
      await submit(client, `/account/${action}`, { password: 'wrong' }).expect(422);

    const { text } = await submit(client, '/account/download', { password: PASSWORD }).expect(200);
    expect(JSON.parse(text)).toMatchObject({
      person: { email },
      account: { email },
      waitlist: { status: 'confirmed' },
      applications: [{ restaurant: { restaurant_name: 'Test Kitchen' }, consentLog: [{ given: true }] }],
      mails: [
        { kind: 'application-received' },
        { kind: 'waitlist-confirmation' },
        { kind: 'waitlist-welcome' },
      ],
    });
    expect(text).not.toMatch(/argon2|between us/);

    await submit(client, '/account/erasure', { password: PASSWORD }).expect(200);
    await client.get('/account').expect(303);
    await nowhere(email);
  });

  it('opens to a fresh link for an hour, and to no lasting one', async () => {
    const { email, entry } = await joinWaitlist(site);
    await apply(site, { email });
    const { path, token } = await freshLink(email);
    await site.client().get(`/my-data/download?token=${entry.token}`).expect(410);
    await site.post('/my-data/erasure', entry).expect(410);
    await at(inHours(1.1), () => site.client().get(path).expect(410));

    expect((await site.client().get(path).expect(200)).text).toContain('The application for Test Kitchen');
    expect((await site.client().get(`/my-data/download?token=${token}`).expect(200)).text).toContain(email);
    await site.post('/my-data/erasure', { token }).expect(200);
    expect(await tablesHolding(site, email)).toEqual([]);
    await site.post('/my-data/erasure', { token }).expect(410);
  });

  it('answers alike for an address that the club does not know, and keeps nothing of it', async () => {
    const email = newEmail();
    await site.post('/my-data', { email }).expect(200);
    expect(await tablesHolding(site, email)).toEqual([]);
  });
});

describe('a change of address', () => {
  it('moves every record, and leaves the old mailbox only its unsubscribe link', async () => {
    const old = await joinWaitlist(site, { marketingConsent: true });
    await apply(site, { email: old.email });
    const fresh = await freshLink(old.email);
    const [{ id }, email] = [await personOf(site, old.email), newEmail()];
    expect((await correct(old.email, email)).status).toBe(200);
    expect(await pageOf(email)).toMatchObject({
      person: { id },
      entry: { email },
      applications: [{ email }],
    });

    for (const path of [
      old.entry.path,
      old.confirmation.path,
      `/waitlist/entry/data?token=${old.entry.token}`,
      fresh.path,
    ])
      await site.client().get(path).expect(410);
    await site.post('/waitlist/entry', { token: old.entry.token, plan: 'monthly' }).expect(410);
    await site.post('/waitlist/entry/erasure', old.entry).expect(410);
    await site.client().post(old.unsubscribe.path).expect(200);
    expect(await entryOf(email)).toMatchObject({ marketing_consent: false, preferred_plan: 'quarterly' });

    await site.post('/waitlist', { name: 'Again', email }).expect(200);
    await site
      .client()
      .get(linkIn(await site.inbox.next(email), '/waitlist/entry').path)
      .expect(200);
  });

  it('takes along the mail that failed at the mistyped address', async () => {
    const [mail, email] = [await failedMail(site), newEmail()];
    await correct(mail.email, email);
    await desk.post(`/admin/mail/${mail.id}/retry`).expect(200);
    await site.inbox.next(email);
  });

  it('sends the right address a new link for whatever was still to be confirmed', async () => {
    const [entry, email] = [await askToJoin(site), newEmail()];
    const { client } = await signUp(site, { email: entry.email });
    expect((await correct(entry.email, email)).status).toBe(200);
    expect((await desk.props(`/admin/people?q=${email}`)).list.rows).toMatchObject([
      { roles: expect.arrayContaining(['Waitlist (unconfirmed)', 'Unconfirmed sign-up']) },
    ]);

    const { token } = linkIn(await site.inbox.next(email, /^Confirm your place/), '/waitlist/confirmation');
    await site.post('/waitlist/confirmation', { token, name: 'Right', plan: 'monthly' }).expect(200);
    const account = linkIn(await site.inbox.next(email, /^Confirm your (?!place)/), '/auth/confirmation');
    await submit(client, '/auth/confirmation', { token: account.token }).expect(200);
    expect(await pageOf(email)).toMatchObject({ entry: { status: 'confirmed' }, account: { email } });
  });

  it('invites an operator again at the right address, and voids the first invitation', async () => {
    const [typed, email] = [newEmail(), newEmail()];
    await desk.post('/admin/operators', { email: typed }).expect(200);
    const first = linkIn(await site.inbox.next(typed), '/auth/reset-password');
    await correct(typed, email);
    const { path } = linkIn(await site.inbox.next(email), '/auth/reset-password');
    await site.client().get(path).expect(200);
    await site.client().get(first.path).expect(410);
  });

  it('makes two people one only when asked, with the better place and their latest word on news', async () => {
    const early = await joinWaitlist(site);
    const late = await joinWaitlist(site, { marketingConsent: true });
    const { place } = (await entryOf(early.email)) ?? {};
    expect((await correct(late.email, early.email)).status).toBe(409);
    expect(await entryOf(late.email)).toBeDefined();

    expect((await correct(late.email, early.email, { merge: true })).status).toBe(200);
    expect(await entryOf(early.email)).toMatchObject({ place, marketing_consent: true });
    expect(await site.sql('SELECT FROM people WHERE email = $1', [late.email])).toEqual([]);
    expect((await pageOf(early.email)).timeline.map(({ what }) => what)).toContain('Merged two people');
    await site.client().get(early.entry.path).expect(200);
    await site.post('/waitlist/entry/erasure', late.entry).expect(410);
    await site.client().post(late.unsubscribe.path).expect(200);
    expect(await entryOf(early.email)).toMatchObject({ marketing_consent: false });

    await site.post('/waitlist/entry/erasure', early.entry).expect(200);
    for (const { email } of [early, late]) expect(await tablesHolding(site, email)).toEqual([]);
  });

  it('takes no consent from an entry that was never confirmed', async () => {
    const own = await joinWaitlist(site);
    const typed = await askToJoin(site, { name: 'Stranger', marketingConsent: true });
    await correct(own.email, typed.email, { merge: true });
    expect(await entryOf(typed.email)).toMatchObject({
      name: 'Test Diner',
      status: 'confirmed',
      marketing_consent: false,
    });
  });

  it('never merges two accounts', async () => {
    const [one, other] = [await createAccount(site), await createAccount(site)];
    await joinWaitlist(site, { email: one.email });
    const { status, text } = await correct(one.email, other.email, { merge: true });
    expect([status, text]).toEqual([409, expect.stringContaining('never merged')]);
    expect(await entryOf(one.email)).toBeDefined();
  });

  it('voids a sign-up link in the old mailbox, and does nothing from an old tab', async () => {
    const { email: old, path } = await signUp(site);
    await apply(site, { email: old });
    const [person, email] = [await personOf(site, old), newEmail()];
    await correct(old, email);
    await site.client().get(path).expect(410);
    await desk.post(`${person.path}/address`, { email: newEmail(), seen: old }).expect(409);
    expect((await personOf(site, email)).id).toBe(person.id);
  });
});

it('an action whose line under Activity cannot be written does not happen', async () => {
  const { path, id } = await apply(site);
  await site.sql('ALTER TABLE activity_lines ADD CONSTRAINT refuses CHECK (false) NOT VALID');
  await desk.post(`${path}/approval`, { subject: 'Yes', message: 'Yes' }).expect(500);
  await site.sql('ALTER TABLE activity_lines DROP CONSTRAINT refuses');
  expect(await site.sql('SELECT status FROM subscribers WHERE id = $1', [id])).toEqual([
    { status: 'waiting' },
  ]);
  expect(
    await site.sql(`SELECT FROM outbox WHERE about_id = $1 AND kind = 'application-approved'`, [id]),
  ).toEqual([]);
});
