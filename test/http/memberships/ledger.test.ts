import { randomUUID } from 'node:crypto';
import { describe, expect, it } from '@jest/globals';
import type { MembershipFigures } from '../../../views/components/desk/memberships/membership-totals.js';
import { createAccount, signedInClient, submit } from '../../support/accounts.js';
import { personOf, useDesk } from '../../support/desk.js';
import { linkIn } from '../../support/inbox.js';
import { cashMember, membershipAt, sendPackages, waitingPerson } from '../../support/members.js';
import { newEmail } from '../../support/samples.js';
import { useSite } from '../../support/site.js';
import { askToJoin, tablesHolding } from '../../support/waitlist.js';

const site = useSite();
const desk = useDesk(site);

const entryStatus = async (email: string) =>
  (await site.sql<{ status: string }>('SELECT status FROM subscribers WHERE email = $1', [email]))[0]?.status;

describe('months recorded by an operator', () => {
  it('make a member, who leaves the line and is welcomed once', async () => {
    const member = await cashMember(site, desk, 3);
    await desk.post(`${member.path}/months`, { months: ' −1 ', reason: 'One too many' }).expect(200);
    await desk.post(`${member.path}/months`, { months: '+2', reason: 'A gift' }).expect(200);

    expect(await membershipAt(desk, member)).toMatchObject({
      standing: 'member',
      summary: { monthsLeft: 4 },
      ledger: [
        { months: 2, balance: 4, reason: 'A gift' },
        { months: -1, balance: 2 },
        { months: 3, balance: 3 },
      ],
    });
    expect(await entryStatus(member.email)).toBe('admitted');
    await site.mailSettled();
    expect(site.inbox.all(member.email).filter(({ subject }) => subject.startsWith('Welcome'))).toHaveLength(
      1,
    );
  });

  it('count once when the form is posted many times at once', async () => {
    const person = await waitingPerson(site);
    const answers = await Promise.all(
      Array.from({ length: 5 }, () => desk.post(`${person.path}/months`, { months: 6, reason: 'Check' })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409]);
    expect((await membershipAt(desk, person)).summary?.monthsLeft).toBe(6);
  });

  it.each([
    [{ months: '0', reason: 'x' }, 'months'],
    [{ months: '1.5', reason: 'x' }, 'months'],
    [{ months: 121, reason: 'x' }, 'months'],
    [{ months: -1, reason: 'More than they have' }, 'months'],
    [{ months: 1, reason: ' ' }, 'reason'],
  ])('%j is refused', async (form, field) => {
    const person = await personOf(site, desk.operator().email);
    const { body } = (await desk.post(`${person.path}/months`, form).expect(422)) as {
      body: { errors: object };
    };
    expect(Object.keys(body.errors)).toEqual([field]);
    expect(await membershipAt(desk, person)).toMatchObject({ standing: null, ledger: [] });
  });

  it('keep a member who joins the waitlist later out of the line', async () => {
    const { email } = await createAccount(site);
    await desk
      .post(`${(await personOf(site, email)).path}/months`, { months: 1, reason: 'Gift' })
      .expect(200);
    const { confirmation, name, zip, plan } = await askToJoin(site, { email });
    const answer = await site
      .post('/waitlist/confirmation', { token: confirmation.token, name, zip, plan })
      .expect(200);
    expect(await entryStatus(email)).toBe('admitted');
    expect(JSON.stringify([answer.body, answer.headers])).not.toMatch(/place.{1,3}on.{1,3}the.{1,3}waitlist/);
    expect((await site.inbox.next(email, /^You have no need to wait/)).text).not.toContain('Place in line');
  });

  it('are added up as they are stored, whoever stores them and in whatever order', async () => {
    const { id } = await cashMember(site, desk, 3);
    const add = (rows: string) =>
      site.sql(
        `INSERT INTO ledger (membership_id, source, kind, months, at, package_month)
         SELECT id, source || id, kind, months, at::timestamptz, month
         FROM memberships, (VALUES ${rows}) AS given (source, kind, months, at, month)
         WHERE person_id = $1 ON CONFLICT DO NOTHING`,
        [id],
      );
    const late = `('late', 'package', -1, '2901-02-15Z', '2901-02')`;
    await add(late);
    await add(`('gift', 'gift', 6, '2901-01-01Z', NULL), ${late}`);
    await add(`('early', 'package', -1, '2901-01-15Z', '2901-01')`);
    expect(
      await site.sql(
        `SELECT months, last_at, last_package FROM ledger_totals JOIN memberships ON id = membership_id WHERE person_id = $1`,
        [id],
      ),
    ).toEqual([{ months: 7, last_at: new Date('2901-02-15T00:00Z'), last_package: '2901-02' }]);
  });

  it('cannot be changed or deleted, even in SQL', async () => {
    await cashMember(site, desk);
    await expect(site.sql('UPDATE ledger SET months = 9')).rejects.toThrow('append-only');
    await expect(site.sql('DELETE FROM ledger')).rejects.toThrow('append-only');
  });
});

describe('packages', () => {
  it('use one month each, longest-standing member first, and never one that is not there', async () => {
    const [first, second] = [await cashMember(site, desk, 1), await cashMember(site, desk, 1)];
    const sent = await Promise.all([sendPackages(site, second, first), sendPackages(site, second, first)]);
    expect(sent.flat()).toEqual([first.id, second.id]);
    expect(await membershipAt(desk, first)).toMatchObject({ standing: 'ended', summary: { monthsLeft: 0 } });
  });

  it('wait during a pause, and so do the months', async () => {
    const member = await cashMember(site, desk, 2);
    await desk.post(`${member.path}/pause`).expect(200);
    await desk.post(`${member.path}/pause`).expect(409);
    await site.inbox.next(member.email, /is paused$/);
    expect(await sendPackages(site, member)).toEqual([]);
    expect(await membershipAt(desk, member)).toMatchObject({
      standing: 'paused',
      summary: { monthsLeft: 2 },
    });

    await desk.post(`${member.path}/resumption`).expect(200);
    expect(await sendPackages(site, member)).toEqual([member.id]);
  });
});

describe('a member as a person', () => {
  it('is erased after a word on the months lost, and the ledger keeps only its figures', async () => {
    const member = await cashMember(site, desk, 2);
    await desk.post(`${member.path}/months`, { months: 5, reason: 'From Aunt Philippa' }).expect(200);
    expect((await desk.get(member.path)).text).toContain('7 paid months would be lost');
    const total = () => site.sql('SELECT sum(months), count(*) FROM ledger');
    const before = await total();

    await desk.post(`${member.path}/erasure`).expect(200);
    expect(await total()).toEqual(before);
    for (const text of [member.email, 'Philippa']) expect(await tablesHolding(site, text)).toEqual([]);
  });

  it('keeps their months through a change of address, but never merges with another member', async () => {
    const [member, other, waiting] = [
      await cashMember(site, desk, 2),
      await cashMember(site, desk),
      await waitingPerson(site),
    ];
    await desk.post(`${member.path}/address`, { email: other.email, merge: true }).expect(409);
    await desk.post(`${member.path}/address`, { email: newEmail() }).expect(200);
    await desk.post(`${member.path}/address`, { email: waiting.email, merge: true }).expect(200);
    expect(await membershipAt(desk, waiting)).toMatchObject({
      standing: 'member',
      summary: { monthsLeft: 2 },
    });
    expect(await entryStatus(waiting.email)).toBe('admitted');
  });
});

it('an invitation out of turn says what the operator wrote, and can be reminded of once', async () => {
  const person = await waitingPerson(site);
  await desk.post(`${person.path}/reminder`).expect(409);
  await desk.post(`${person.path}/invitation`, { message: 'Bring $57 to the cart.' }).expect(200);
  await desk.post(`${person.path}/invitation`).expect(409);
  const { text } = await site.inbox.next(person.email, /invited/);
  expect(text).toContain('Bring $57 to the cart.');
  expect(text).not.toContain('/membership/plans');
  expect((await membershipAt(desk, person)).standing).toBe('invited');

  await desk.post(`${person.path}/reminder`).expect(200);
  await desk.post(`${person.path}/reminder`).expect(409);
  expect((await site.inbox.next(person.email, /still open/)).text).toContain('Bring $57 to the cart.');
});

it('a reminder repeats what the letter that invited them said about paying', async () => {
  const person = await waitingPerson(site, { name: 'Robin' });
  const letter = `/admin/letters/${randomUUID()}`;
  const body = '{{name}}, bring **$57** to the cart.';
  await desk.post(letter, { subject: 'Come and eat', body, audience: 'invitation', places: 50 }).expect(200);
  await desk.post(`${letter}/dispatch`).expect(200);
  await site.inbox.next(person.email, /^Come and eat/);
  await desk.post(`${person.path}/reminder`).expect(200);
  expect((await site.inbox.next(person.email, /still open/)).html).toMatch(/Robin, bring <strong[^>]*>\$57/);
});

it.each(['in line', 'not in line'])(
  'an invitation that fails leaves someone %s to be invited again',
  async (where) => {
    const { email } = where === 'in line' ? await waitingPerson(site) : await createAccount(site);
    const person = await personOf(site, email);
    const { standing } = await membershipAt(desk, person);
    site.inbox.misbehave.set(email, { at: 'recipient', answer: 552, words: '5.2.2 Mailbox full' });
    await desk.post(`${person.path}/invitation`).expect(200);
    await site.mailSettled();
    expect((await membershipAt(desk, person)).standing).toBe(standing);

    site.inbox.misbehave.delete(email);
    await desk.post(`${person.path}/invitation`).expect(200);
    await site.inbox.next(email, /invited/);
    expect((await membershipAt(desk, person)).standing).toBe('invited');
  },
);

describe('a member’s own page', () => {
  it('opens by link, keeps the operators’ words to itself, and pauses and resumes', async () => {
    const member = await cashMember(site, desk, 2);
    const { text } = await site.client().get(member.page.path).expect(200);
    expect(text).toMatch(/You’re a member.*Next package.*Final package.*>2<.*paid months left/s);
    expect(text).not.toContain('Paid in cash');

    await site.post('/membership/pause', { token: member.page.token }).expect(200);
    expect((await site.client().get(member.page.path)).text).toContain('Your membership is paused');
    await site.post('/membership/resumption', { token: member.page.token }).expect(200);
    expect((await membershipAt(desk, member)).standing).toBe('member');
  });

  it('opens to no other link, and a dead one never acts for whoever is signed in', async () => {
    const member = await cashMember(site, desk);
    const client = await signedInClient(site, await createAccount(site, { email: member.email }));
    expect((await client.get('/account').expect(200)).text).toContain('Manage my membership');
    await client.get(`/membership?token=${member.entry.token}`).expect(410);
    await submit(client, '/membership/pause', { token: member.entry.token }).expect(410);
    await site.post('/membership/pause', {}).expect(410);
    expect((await membershipAt(desk, member)).standing).toBe('member');
    await submit(client, '/membership/pause', {}).expect(200);
    expect((await membershipAt(desk, member)).standing).toBe('paused');
  });

  it('is mailed to a member who asks, with the same answer for anyone else', async () => {
    const [member, waiting] = [await cashMember(site, desk), await waitingPerson(site)];
    const ask = async ({ email }: { email: string }) =>
      (await site.post('/membership', { email }).expect(200)).text.replace(email, '');
    expect(await ask(waiting)).toBe(await ask(member));
    await site
      .client()
      .get(linkIn(await site.inbox.next(member.email, /^Your membership at/), '/membership').path)
      .expect(200);
    await site.mailSettled();
    expect(site.inbox.all(waiting.email)).toHaveLength(2);
  });
});

it('tells cash that was paid back from cash that was paid', async () => {
  const person = await waitingPerson(site);
  for (const months of [2, -2])
    await desk.post(`${person.path}/months`, { months, reason: 'Cash', amount: '$40' }).expect(200);
  const { ledger } = await membershipAt(desk, person);
  expect(ledger.map(({ amount }) => amount)).toEqual(['$40 paid back', '$40']);
});

const figures = async () => (await desk.props<{ memberships: MembershipFigures }>('/admin')).memberships;

it('the desk lists people by standing, counts them, and reminds of old invitations once', async () => {
  const before = await figures();
  const [joins, old, fresh, waits] = [
    await waitingPerson(site),
    await waitingPerson(site),
    await waitingPerson(site),
    await waitingPerson(site),
  ];
  for (const { path } of [joins, old, fresh]) await desk.post(`${path}/invitation`).expect(200);
  await site.sql(`UPDATE subscribers SET invited_at = now() - interval '4 days' WHERE email = ANY($1)`, [
    [joins.email, old.email],
  ]);
  await desk.post(`${joins.path}/months`, { months: 3, reason: 'Cash', amount: '$57' }).expect(200);
  expect(await figures()).toEqual({
    ...before,
    members: before.members + 1,
    invited: before.invited + 3,
    joined: before.joined + 1,
    stillInvited: before.stillInvited + 2,
  });

  const listed = async (standing: string) =>
    (await desk.props(`/admin/memberships?standing=${standing}`)).list.rows
      .map(({ email }) => email)
      .filter((email) => [joins, old, fresh, waits].some((person) => person.email === email));
  expect([
    await listed(''),
    await listed('member'),
    await listed('invited'),
    await listed('waiting'),
    await listed('paused'),
  ]).toEqual([[joins.email], [joins.email], [fresh.email, old.email], [waits.email], []]);

  expect((await desk.post('/admin/memberships/reminders').expect(200)).text).toContain('Reminded 1 person');
  await desk.post('/admin/memberships/reminders').expect(409);
  await site.inbox.next(old.email, /still open/);
});
