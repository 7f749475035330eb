import { describe, expect, it } from '@jest/globals';
import { recoveryDigest } from '../../src/auth/second-factor/recovery-codes.js';
import {
  createAccount,
  minutesPass,
  resetLinkFor,
  roleOf,
  signedInClient,
  submit,
  type TestAccount,
} from '../support/accounts.js';
import { codeFor, turnOnAuthenticator } from '../support/authenticator.js';
import { at, inHours } from '../support/clock.js';
import { newEmail } from '../support/samples.js';
import { useSite, type Client } from '../support/site.js';

const site = useSite();
const RESET = '/auth/reset-password';
const CHALLENGE = '/auth/second-factor';
const password = 'a newer, longer password';

const guess = (client: Client, email: string) =>
  submit(client, '/auth/sign-in', { email, password: 'a wrong guess' });
const times = <T>(count: number, make: () => T) => Array.from({ length: count }, make);

async function pastPassword(account: Omit<TestAccount, 'id'>) {
  const client = site.client();
  await client.post('/auth/sign-in').send(account).expect('Location', CHALLENGE);
  return client;
}

describe('a reset', () => {
  it('sets the password, signs out every other browser and sends a notice', async () => {
    const account = await createAccount(site);
    const [other, client] = [await signedInClient(site, account), site.client()];
    const { path, token } = await resetLinkFor(site, account.email);
    await site.client().head(path).expect(200);
    await site.client().get(path).expect(200);
    await submit(client, RESET, { token, password: 'letmein' }).expect(422);
    await submit(client, RESET, { token, password }).expect(200);

    expect([await roleOf(client), await roleOf(other)]).toEqual(['member', 'visitor']);
    await site.post('/auth/sign-in', account).expect(422);
    await signedInClient(site, { ...account, password });
    await site.inbox.next(account.email, /password was changed/);
  });

  it('works from the first of two links, and then voids both', async () => {
    const { email } = await createAccount(site);
    const first = await resetLinkFor(site, email);
    await minutesPass(site);
    const second = await resetLinkFor(site, email);
    const answers = await Promise.all(times(3, () => site.post(RESET, { token: first.token, password })));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 410, 410]);
    expect((await site.client().get(second.path).expect(410)).text).toContain('href="/auth/forgot-password"');
  });

  it('link lasts one hour', async () => {
    const { path, token } = await resetLinkFor(site, (await createAccount(site)).email);
    await at(inHours(0.9), () => site.client().get(path).expect(200));
    await at(inHours(1.1), () => site.post(RESET, { token, password }).expect(410));
  });

  it('never skips the second factor', async () => {
    const [account, client] = [await createAccount(site), site.client()];
    const { secret } = await turnOnAuthenticator(site, account);
    const { token } = await resetLinkFor(site, account.email);
    await client.post(RESET).send({ token, password }).expect('Location', CHALLENGE);
    expect(await roleOf(client)).toBe('visitor');
    await submit(client, CHALLENGE, { code: codeFor(secret) }).expect(200);
    expect(await roleOf(client)).toBe('member');
  });

  it('ends a sign-in that was waiting for its code', async () => {
    const account = await createAccount(site);
    const { secret } = await turnOnAuthenticator(site, account);
    const waiting = await pastPassword(account);
    await site.post(RESET, { ...(await resetLinkFor(site, account.email)), password }).expect(200);
    await waiting
      .post(CHALLENGE)
      .send({ code: codeFor(secret) })
      .expect('Location', '/auth');
    expect(await roleOf(waiting)).toBe('visitor');
  });
});

describe('with an authenticator app', () => {
  it('the password alone opens nothing, and the code leads on to the page that was asked for', async () => {
    const account = await createAccount(site);
    const { secret } = await turnOnAuthenticator(site, account);
    const client = await pastPassword(account);
    await client.get('/account').expect('Location', '/auth');
    await submit(client, '/account/authenticator/removal', account).expect(401);
    for (const code of [codeFor(secret, -3), '１２３４５６', ''])
      await submit(client, CHALLENGE, { code }).expect(422);
    await client
      .post(CHALLENGE)
      .send({ code: codeFor(secret).replace(/^.../, '$& ') })
      .expect('Location', '/account');
  });

  it.each(['app', 'recovery'])(
    'a code from the %s works once, even in two browsers at once',
    async (source) => {
      const account = await createAccount(site);
      const { secret, recoveryCodes } = await turnOnAuthenticator(site, account);
      const clients = [await pastPassword(account), await pastPassword(account)];
      const code = source === 'app' ? codeFor(secret) : recoveryCodes[3]?.toLowerCase();
      const answers = await Promise.all(clients.map((client) => submit(client, CHALLENGE, { code })));
      expect(answers.map(({ status }) => status).sort()).toEqual([200, 422]);
      if (source === 'recovery') await site.inbox.next(account.email, /recovery code was used/);
    },
  );

  it('a recovery code is taken with digits typed for the letters that look like them', async () => {
    const account = await createAccount(site);
    await turnOnAuthenticator(site, account);
    await site.sql('UPDATE accounts SET recovery_digests = $2 WHERE id = $1', [
      account.id,
      [recoveryDigest(account.id, 'BOIL-2345-ABCD-EFGH')],
    ]);
    const client = await pastPassword(account);
    await submit(client, CHALLENGE, { code: '801l 2345 abcd efgh' }).expect(200);
    expect(await roleOf(client)).toBe('member');
  });

  it('a code from a second tab, once the first has signed in, is not told to sign in again', async () => {
    const account = await createAccount(site);
    const { secret } = await turnOnAuthenticator(site, account);
    const client = await pastPassword(account);
    await submit(client, CHALLENGE, { code: codeFor(secret) }).expect(200);
    expect((await submit(client, CHALLENGE, { code: codeFor(secret) })).body).toMatchObject({
      location: '/',
    });
  });

  it('recovery codes still work after SESSION_SECRET is replaced outright', async () => {
    const account = await createAccount(site);
    const { recoveryCodes } = await turnOnAuthenticator(site, account);
    await site.restart({ SESSION_SECRET: 'nothing like the secret before it' });
    const client = await pastPassword(account);
    await submit(client, CHALLENGE, { code: recoveryCodes[0] }).expect(200);
    expect(await roleOf(client)).toBe('member');
    await site.restart();
  });
});

describe('guessing', () => {
  it.each(['known', 'unknown'])(
    'stops after five at once on a %s address, for that client alone',
    async (kind) => {
      const email = kind === 'known' ? (await createAccount(site)).email : newEmail();
      const client = site.client();
      const answers = await Promise.all(times(8, () => guess(client, email)));
      expect(answers.map(({ status }) => status).sort()).toEqual([422, 422, 422, 422, 422, 429, 429, 429]);
      expect(
        Number((await guess(client, email.toUpperCase()).expect(429)).get('Retry-After')),
      ).toBeGreaterThan(0);
      await guess(client, newEmail()).expect(422);
      await guess(site.client(), email).expect(422);
    },
  );

  it('counts no right password, and refuses even that one until five minutes have passed', async () => {
    const [account, client] = [await createAccount(site), site.client()];
    for (let round = 0; round < 5; round++) {
      await submit(client, '/auth/sign-in', account).expect(200);
      await guess(client, account.email).expect(422);
    }
    await submit(client, '/auth/sign-in', account).expect(429);
    await at(inHours(0.1), () => submit(client, '/auth/sign-in', account).expect(200));
  });

  it('from many clients meets a higher cap, which a reset link gets past', async () => {
    const [account, owner] = [await createAccount(site), site.client()];
    await Promise.all(times(25, () => guess(site.client(), account.email).expect(422)));
    await submit(owner, '/auth/sign-in', account).expect(429);

    await submit(owner, RESET, { ...(await resetLinkFor(site, account.email)), password }).expect(200);
    expect(await roleOf(owner)).toBe('member');
    await signedInClient(site, { ...account, password });
  });

  it('at codes stops after five, and neither the password nor a reset starts the count again', async () => {
    const account = await createAccount(site);
    const { secret } = await turnOnAuthenticator(site, account);
    const client = await pastPassword(account);
    await Promise.all(times(5, () => submit(client, CHALLENGE, { code: codeFor(secret, -5) }).expect(422)));
    await submit(client, '/auth/sign-in', account).expect(200);
    await submit(client, RESET, { ...(await resetLinkFor(site, account.email)), password }).expect(200);
    await submit(client, CHALLENGE, { code: codeFor(secret) }).expect(429);
  });

  it('at the password from a signed-in browser stops after five', async () => {
    const client = await signedInClient(site, await createAccount(site));
    const remove = () => submit(client, '/account/deletion', { password: 'a wrong guess' });
    await Promise.all(times(5, () => remove().expect(422)));
    await remove().expect(429);
  });
});
