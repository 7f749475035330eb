import { beforeEach, describe, expect, it } from '@jest/globals';
import { Accounts } from '../../src/auth/accounts/accounts.service.js';
import { Operators } from '../../src/auth/operators/operators.service.js';
import { Pruning } from '../../src/database/pruning.service.js';
import { createAccount, PASSWORD, roleOf, signedInClient } from '../support/accounts.js';
import { turnOnAuthenticator } from '../support/authenticator.js';
import { linkIn } from '../support/inbox.js';
import { newEmail } from '../support/samples.js';
import { useSite } from '../support/site.js';

const site = useSite();
const operators = () => site.app.get(Operators);
const members = () => site.app.get(Accounts);
const anOperator = () => createAccount(site, { role: 'operator' });

beforeEach(() => site.sql('DELETE FROM accounts'));

describe('an invitation', () => {
  it('mails a link that sets a password of 12 characters and leads to the desk', async () => {
    const email = newEmail();
    expect(await operators().invite(email)).toBe('invited');
    expect(await operators().list()).toMatchObject([{ email, hasPassword: false }]);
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
    await operators().invite(member.email);
    expect(await roleOf(client)).toBe('visitor');
    await site.post('/auth/sign-in', member).expect(422);
  });

  it('leaves someone who is an operator already alone', async () => {
    const operator = await anOperator();
    const client = await signedInClient(site, operator);
    expect(await operators().invite(operator.email)).toBe('already-operator');
    expect(await roleOf(client)).toBe('operator');
  });

  it('stops working when the operator is removed', async () => {
    await anOperator();
    const { id, link } = await operators().add(newEmail());
    await operators().remove(id);
    await site.client().get(link.slice(site.url.length)).expect(410);
  });
});

describe('removing an operator', () => {
  it('takes effect at once, and tells them', async () => {
    const [leaving] = await Promise.all([anOperator(), anOperator()]);
    const client = await signedInClient(site, leaving);
    expect(await operators().remove(leaving.id)).toBe('done');
    expect(await roleOf(client)).toBe('member');
    await site.inbox.next(leaving.email, /no longer an operator/);
  });

  it.each([
    ['remove', 'remove'],
    ['remove', 'erase'],
    ['erase', 'erase'],
  ])('spares the last one when %s and %s come at the same moment', async (...verbs) => {
    for (let round = 0; round < 5; round++) {
      await site.sql('DELETE FROM accounts');
      const pair = await Promise.all([anOperator(), anOperator()]);
      const outcomes = await Promise.all(
        pair.map(({ id }, index) =>
          verbs[index] === 'remove' ? operators().remove(id) : members().erase(id),
        ),
      );
      expect(outcomes.sort()).toEqual(['done', 'last-operator']);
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
    const found = await members().find(member.id);
    expect(found).toMatchObject({ email: member.email, hasSecondFactor: false, signedInBrowsers: 1 });
    expect(JSON.stringify(found)).not.toContain('argon2');
  });

  it('send a reset link', async () => {
    const { id, email } = await createAccount(site);
    await members().sendResetLink(id);
    await site
      .client()
      .get(linkIn(await site.inbox.next(email), '/auth/reset-password').path)
      .expect(200);
  });

  it('sign them out everywhere', async () => {
    const member = await createAccount(site);
    const client = await signedInClient(site, member);
    await members().signOutEverywhere(member.id);
    expect(await roleOf(client)).toBe('visitor');
    await site.inbox.next(member.email, /signed out everywhere/);
  });

  it('remove a lost second factor', async () => {
    const member = await createAccount(site);
    await turnOnAuthenticator(site, member);
    await members().removeSecondFactor(member.id);
    expect(await roleOf(await signedInClient(site, member))).toBe('member');
    await site.inbox.next(member.email, /authenticator app is off/);
  });

  it('erase them, and after the last notice no mail names them', async () => {
    const { id, email } = await createAccount(site);
    await members().sendResetLink(id);
    expect(await members().erase(id)).toBe('done');
    await site.inbox.next(email, /was deleted/);
    await site.mailSettled();
    await site.app.get(Pruning).run();
    expect(await site.sql('SELECT kind FROM outbox WHERE recipient = $1', [email])).toEqual([]);
  });

  it.each(['not an id', '00000000-0000-4000-8000-000000000000'])('tell that %s is nobody', async (id) => {
    expect(await members().find(id)).toBeUndefined();
    expect(await members().signOutEverywhere(id)).toBe(false);
    expect(await members().erase(id)).toBe('not-found');
    expect(await operators().remove(id)).toBe('not-found');
  });
});
