import { randomUUID } from 'node:crypto';
import { beforeAll, beforeEach, expect, it } from '@jest/globals';
import { createAccount, PASSWORD, signedInClient, submit, type TestAccount } from '../../support/accounts.js';
import { codeFor, turnOnAuthenticator } from '../../support/authenticator.js';
import { linkIn } from '../../support/inbox.js';
import { routesOf } from '../../support/routes.js';
import { newEmail } from '../../support/samples.js';
import { useSite, type Client } from '../../support/site.js';

const site = useSite();
const RULE = '/admin/operators/second-factor-rule';
const SETUP = '/account/authenticator';
const anOperator = () => createAccount(site, { role: 'operator' });

async function signedInWithApp(account: TestAccount) {
  const { secret } = await turnOnAuthenticator(site, account);
  const client = await signedInClient(site, account);
  await submit(client, '/auth/second-factor', { code: codeFor(secret) }).expect(200);
  return client;
}

/** Follows the desk to the page that it leads to, and sets an app up there. */
async function setUpApp(client: Client, { password }: Pick<TestAccount, 'password'>) {
  const { text } = await client.get('/admin').redirects(1).expect(200);
  expect(text).toContain('The desk opens only to operators who have one');
  const secret = /name="secret" value="(\w+)"/.exec(text)?.[1] ?? '';
  await client
    .post(SETUP)
    .send({ secret, code: codeFor(secret), password })
    .expect(200);
}

let owner: Client;
beforeAll(async () => {
  owner = await signedInWithApp(await anOperator());
});
beforeEach(() => submit(owner, `${RULE}/removal`, {}));

it('is turned on only by an operator who has an app, once, and each change is recorded', async () => {
  const other = await signedInClient(site, await anOperator());
  await other.get('/admin/operators').expect(/Set up your own app first/);
  await submit(other, RULE, {}).expect(409, /your own app first/);
  await submit(owner, RULE, {}).expect(200);
  await submit(owner, RULE, {}).expect(409);
  await owner.get('/admin/operators').expect(/A second factor is required/);
  await submit(owner, `${RULE}/removal`, {}).expect(200);
  await other.get('/admin').expect(200);
  expect(await site.sql('SELECT key FROM activity_lines ORDER BY at')).toEqual([
    { key: 'second-factor.required' },
    { key: 'second-factor.not-required' },
  ]);
});

it('closes all of the desk to an operator without an app, at once, until they set one up', async () => {
  const account = await anOperator();
  const client = await signedInClient(site, account);
  await submit(owner, RULE, {}).expect(200);

  const desk = routesOf(site).filter(({ path }) => path.startsWith('/admin'));
  const dashboard = ['/admin/queues', '/admin/queues/api/queues'].map((path) => ({ method: 'get', path }));
  expect(desk.map(({ path }) => path)).toEqual(expect.arrayContaining(['/admin/people.csv', RULE]));
  for (const { method, path } of [...desk, ...dashboard]) {
    const url = path.replace(':id', randomUUID());
    if (method === 'get') await client.get(url).expect(303).expect('Location', SETUP);
    else await submit(client, url, {}).expect(403, /authenticator app/);
  }
  await client.get('/admin/queues/api/queues').accept('json').expect(403);
  await client.put('/admin/queues/api/queues/mail/retry/failed').expect(403);
  await client
    .post(`/admin/partners/${randomUUID()}/cards`)
    .attach('file', Buffer.from('A1001'), 'codes.csv')
    .expect(403);

  await setUpApp(client, account);
  for (const path of ['/admin', '/admin/people.csv', '/admin/queues']) await client.get(path).expect(200);
});

it('leads an invited operator from their first password to the setup', async () => {
  await submit(owner, RULE, {}).expect(200);
  const [email, client] = [newEmail(), site.client()];
  await submit(owner, '/admin/operators', { email }).expect(200);
  const { token } = linkIn(await site.inbox.next(email), '/auth/reset-password');
  await submit(client, '/auth/reset-password', { token, password: PASSWORD }).expect(200);
  await setUpApp(client, { password: PASSWORD });
  await client.get('/admin').expect(200);
});

it('lets an operator back in whose phone is lost or replaced', async () => {
  const account = await anOperator();
  await turnOnAuthenticator(site, account);
  await submit(owner, RULE, {}).expect(200);

  await submit(owner, `/admin/members/${account.id}/second-factor-removal`, {}).expect(200);
  const client = await signedInClient(site, account);
  await setUpApp(client, account);
  await submit(client, `${SETUP}/removal`, account).expect(200);
  await setUpApp(client, account);
  await client.get('/admin').expect(200);
});

it('has the overview name each operator whose password alone could still set an app up', async () => {
  const account = await anOperator();
  const isNamed = async () => (await owner.get('/admin')).text.includes(account.email);
  expect(await isNamed()).toBe(false);
  await submit(owner, RULE, {}).expect(200);
  expect(await isNamed()).toBe(true);
  await setUpApp(await signedInClient(site, account), account);
  expect(await isNamed()).toBe(false);
});

it('asks nothing of a member', async () => {
  await submit(owner, RULE, {}).expect(200);
  const member = await signedInClient(site, await createAccount(site));
  await member.get('/account').expect(200);
  await member.get('/admin').expect(403);
  expect((await member.get(SETUP)).text).not.toContain('The desk');
});
