import { beforeEach, describe, expect, it } from '@jest/globals';
import { DataSource } from 'typeorm';
import { Operators } from '../../src/auth/operators/operators.service.js';
import { createAccount, PASSWORD, roleOf, signedInClient, submit } from '../support/accounts.js';
import { turnOnAuthenticator } from '../support/authenticator.js';
import { personOf } from '../support/desk.js';
import { eventually } from '../support/eventually.js';
import { linkIn } from '../support/inbox.js';
import { newEmail } from '../support/samples.js';
import { useSite } from '../support/site.js';
import { tablesHolding } from '../support/waitlist.js';

const site = useSite();
const operators = () => site.app.get(Operators);
const anOperator = () => createAccount(site, { role: 'operator' });

/** Posts as an operator who has just signed in. */
const atDesk = async (path: string, form = {}) =>
  submit(await signedInClient(site, await anOperator()), path, form).then(({ status }) => status);

beforeEach(() => site.sql('DELETE FROM accounts'));

describe('an invitation', () => {
  it('mails a link that sets a password of 12 characters and leads to the desk', async () => {
    const email = newEmail();
    expect(await atDesk('/admin/operators', { email })).toBe(200);
    expect(await operators().list()).toContainEqual(expect.objectContaining({ email, hasPassword: false }));
    const { token } = linkIn(await site.inbox.next(email, /invited/), '/auth/reset-password');

    const short = await site.post('/auth/reset-password', { token, password: 'elevenchars' }).expect(422);
    expect(short.body).toMatchObject({ message: 'Password must be at least 12 characters.' });
    const client = site.client();
    await client
      .post('/auth/reset-password')
      .send({ token, password: PASSWORD })
      .expect('Location', '/admin');
    expect(await roleOf(client)).toBe('operator');
  });

  it('voids a member’s password and sessions', async () => {
    const member = await createAccount(site);
    const client = await signedInClient(site, member);
    await atDesk('/admin/operators', { email: member.email });
    expect(await roleOf(client)).toBe('visitor');
    await site.post('/auth/sign-in', member).expect(422);
  });

  it('leaves someone who is an operator already alone', async () => {
    const operator = await anOperator();
    const client = await signedInClient(site, operator);
    expect(await atDesk('/admin/operators', { email: operator.email })).toBe(409);
    expect(await roleOf(client)).toBe('operator');
  });

  it('stops working when the operator is removed', async () => {
    const { account, link } = await site.app
      .get(DataSource)
      .transaction((transaction) => operators().add(transaction, newEmail()));
    await atDesk(`/admin/operators/${account.id}/removal`);
    await site.client().get(link.slice(site.url.length)).expect(410);
  });
});

describe('removing an operator', () => {
  it('takes effect at once, and tells them', async () => {
    const leaving = await anOperator();
    const client = await signedInClient(site, leaving);
    expect(await atDesk(`/admin/operators/${leaving.id}/removal`)).toBe(200);
    expect(await roleOf(client)).toBe('member');
    await site.inbox.next(leaving.email, /no longer an operator/);
  });

  it.each([
    ['operators/ID/removal', 'operators/ID/removal'],
    ['operators/ID/removal', 'members/ID/erasure'],
    ['members/ID/erasure', 'people/PERSON/erasure'],
    ['people/PERSON/erasure', 'people/PERSON/erasure'],
  ])('spares the last one when %s and %s come at the same moment', async (...paths) => {
    for (let round = 0; round < 3; round++) {
      await site.sql('DELETE FROM accounts');
      const posts = await Promise.all(
        paths.map(async (path) => {
          const operator = await anOperator();
          const client = await signedInClient(site, operator);
          const own = path
            .replace('ID', operator.id)
            .replace('PERSON', (await personOf(site, operator.email)).id);
          return () => submit(client, `/admin/${own}`, {});
        }),
      );
      const answers = await Promise.all(posts.map((post) => post()));
      expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
      expect(await operators().list()).toHaveLength(1);
    }
  });
});

it('the first operator’s link makes one operator, even when it is used twice at once', async () => {
  const token = new URL((await operators().firstOperatorLink()) ?? '').searchParams.get('token');
  const create = (key: unknown) =>
    site.post('/auth/first-operator', { token: key, email: newEmail(), password: PASSWORD });
  await create('made up').expect(410);
  const answers = await Promise.all([create(token), create(token)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 410]);
  expect(await operators().list()).toHaveLength(1);
  expect(await operators().firstOperatorLink()).toBeUndefined();
});

describe('for a member, the desk can', () => {
  it('read a summary that holds no secret', async () => {
    const member = await createAccount(site);
    await signedInClient(site, member);
    const operator = await signedInClient(site, await anOperator());
    const { text } = await operator.get(`/admin/members/${member.id}`).expect(200);
    expect(text).toContain('1 browser');
    expect(text).not.toContain('argon2');
  });

  it('send a reset link', async () => {
    const { id, email } = await createAccount(site);
    await atDesk(`/admin/members/${id}/reset-link`);
    await site
      .client()
      .get(linkIn(await site.inbox.next(email), '/auth/reset-password').path)
      .expect(200);
  });

  it('sign them out everywhere', async () => {
    const member = await createAccount(site);
    const client = await signedInClient(site, member);
    await atDesk(`/admin/members/${member.id}/sign-out`);
    expect(await roleOf(client)).toBe('visitor');
    await site.inbox.next(member.email, /signed out everywhere/);
  });

  it('remove a lost second factor', async () => {
    const member = await createAccount(site);
    await turnOnAuthenticator(site, member);
    await atDesk(`/admin/members/${member.id}/second-factor-removal`);
    expect(await roleOf(await signedInClient(site, member))).toBe('member');
    await site.inbox.next(member.email, /authenticator app is off/);
  });

  it('erase them, and after the farewell nothing names them', async () => {
    const { id, email } = await createAccount(site);
    await atDesk(`/admin/members/${id}/reset-link`);
    expect(await atDesk(`/admin/members/${id}/erasure`)).toBe(200);
    await site.inbox.next(email, /was deleted/);
    await eventually(async () => expect(await tablesHolding(site, email)).toEqual([]));
  });

  it.each([
    ['not-an-id', 404],
    ['00000000-0000-4000-8000-000000000000', 409],
  ])('tell that %s is nobody', async (id, status) => {
    for (const path of [`members/${id}/sign-out`, `members/${id}/erasure`, `operators/${id}/removal`])
      expect(await atDesk(`/admin/${path}`)).toBe(status);
  });
});
