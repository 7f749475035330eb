import { describe, expect, it } from '@jest/globals';
import type { Response } from 'supertest';
import { Pruning } from '../../src/database/pruning.service.js';
import { createAccount, roleOf, signedInClient, submit, type TestAccount } from '../support/accounts.js';
import { eventually } from '../support/eventually.js';
import { useSite } from '../support/site.js';

const site = useSite();
const HOUR = 3_600_000;

const sessionCookie = (response: Response) =>
  response.get('Set-Cookie')?.find((line) => line.includes('ct_session='));
const hoursLeft = (cookie = '') =>
  Math.round((Date.parse(/Expires=([^;]+)/.exec(cookie)?.[1] ?? '') - Date.now()) / HOUR);
const cookieOf = async (account: TestAccount) =>
  sessionCookie(await site.post('/auth/sign-in', account)) ?? '';
const withCookie = (cookie: string) => site.client().set('Cookie', cookie.split(';')[0] ?? '');
const rowsOf = ({ id }: TestAccount) =>
  site.sql<{ sid: string; expire: Date; writer: string }>(
    `SELECT sid, expire, xmin::text AS writer FROM sessions WHERE sess ->> 'accountId' = $1`,
    [id],
  );
const idle = ({ id }: TestAccount, time: string) =>
  site.sql(`UPDATE sessions SET expire = expire - $2::interval WHERE sess ->> 'accountId' = $1`, [id, time]);

describe('the cookie', () => {
  it.each([
    ['member', 30 * 24],
    ['operator', 12],
  ] as const)('of a %s is HttpOnly and Lax, and lasts %i idle hours', async (role, hours) => {
    const account = await createAccount(site, { role });
    const cookie = await cookieOf(account);
    expect(cookie).toMatch(/; HttpOnly; SameSite=Lax$/);
    expect(hoursLeft(cookie)).toBe(hours);

    await idle(account, `${hours - 1} hours`);
    expect(hoursLeft(sessionCookie(await withCookie(cookie).get('/')))).toBe(hours);
    await idle(account, `${hours - 1} hours`);
    expect(await roleOf(withCookie(cookie))).toBe(role);
    await idle(account, `${hours} hours 1 minute`);
    expect(await roleOf(withCookie(cookie))).toBe('visitor');

    await site.app.get(Pruning).run();
    expect(await rowsOf(account)).toEqual([]);
  });

  it.each([
    ['member', 365],
    ['operator', 7],
  ] as const)('of a %s ends after %i days, however busy it is', async (role, days) => {
    const account = await createAccount(site, { role });
    const cookie = await cookieOf(account);
    const age = (hours: number) =>
      site.sql(`UPDATE sessions SET lifetime_from = now() - $2::interval WHERE sess ->> 'accountId' = $1`, [
        account.id,
        `${hours} hours`,
      ]);
    await age(days * 24 - 2);
    expect(await roleOf(withCookie(cookie))).toBe(role);
    await age(days * 24 + 2);
    expect(await roleOf(withCookie(cookie))).toBe('visitor');
  });

  it('gets a new id at each sign-in, and the old one dies', async () => {
    const account = await createAccount(site);
    const first = await cookieOf(account);
    const second = sessionCookie(await submit(withCookie(first), '/auth/sign-in', account)) ?? '';
    expect(await roleOf(withCookie(second))).toBe('member');
    expect(await roleOf(withCookie(first))).toBe('visitor');
  });

  it('opens nothing after signing out, which only a POST does', async () => {
    const cookie = await cookieOf(await createAccount(site));
    await withCookie(cookie).get('/auth/sign-out');
    expect(await roleOf(withCookie(cookie))).toBe('member');
    await withCookie(cookie).post('/auth/sign-out').expect(303).expect('Location', '/');
    expect(await roleOf(withCookie(cookie))).toBe('visitor');
    await withCookie(cookie).post('/auth/sign-out').expect(303);
  });

  it.each(['s:made.up', 'plain', 'j:{"a":1}', '%E0%A4', ''])('is cleared when it is "%s"', async (value) => {
    const response = await withCookie(`ct_session=${value}`).get('/').expect(200);
    expect(sessionCookie(response)).toMatch(/^ct_session=;.*1970/);
    await submit(withCookie(`ct_session=${value}`), '/auth/sign-in', await createAccount(site)).expect(200);
  });

  it('is Secure under HTTPS, even when the proxy is not trusted to say so', async () => {
    await site.restart({ PUBLIC_URL: 'https://club.example', TRUST_PROXY: '' });
    const cookie = await cookieOf(await createAccount(site));
    const role = await roleOf(withCookie(cookie));
    await site.restart();
    expect(cookie).toMatch(/^__Host-ct_session=.*; Secure/);
    expect(role).toBe('member');
  });
});

describe('a session', () => {
  it('is not written by every request', async () => {
    const account = await createAccount(site);
    const client = await signedInClient(site, account);
    const before = await rowsOf(account);
    expect(sessionCookie(await client.get('/account').expect(200))).toBeUndefined();
    expect(await rowsOf(account)).toEqual(before);
  });

  it('survives a restart, and a new secret put before the old', async () => {
    const client = await signedInClient(site, await createAccount(site));
    await site.restart({ SESSION_SECRET: `a newer secret for the tests,${site.environment.SESSION_SECRET}` });
    const role = await roleOf(client);
    await site.restart();
    expect(role).toBe('member');
  });

  it('stays revoked when a request in flight goes on to extend it', async () => {
    const account = await createAccount(site);
    const client = await signedInClient(site, account);
    await idle(account, '1 day');
    await site.sql(`CREATE TABLE gate (open boolean)`);
    // The request reads its session, and then waits at the locked table until the session is gone.
    const locked = site.sql(`DO $$ BEGIN
      LOCK TABLE subscribers;
      WHILE NOT EXISTS (SELECT FROM gate) LOOP PERFORM pg_sleep(0.01); END LOOP;
    END $$`);
    const locks = (granted: boolean) =>
      eventually(async () => {
        const held = `SELECT FROM pg_locks JOIN pg_database ON oid = database
          WHERE datname = current_database() AND relation = 'subscribers'::regclass AND granted = $1`;
        expect(await site.sql(held, [granted])).not.toEqual([]);
      });
    await locks(true);
    const inFlight = client.get('/account').then((response) => response);
    await locks(false);
    await site.sql(`DELETE FROM sessions WHERE sess ->> 'accountId' = $1`, [account.id]);
    await site.sql(`INSERT INTO gate VALUES (true)`);
    await locked;

    expect(sessionCookie(await inFlight)).toBeDefined();
    expect(await rowsOf(account)).toEqual([]);
    expect(await roleOf(client)).toBe('visitor');
  });

  it('that was begun with a password since replaced opens nothing', async () => {
    const account = await createAccount(site);
    const client = await signedInClient(site, account);
    await site.sql('UPDATE accounts SET password_version = 1 WHERE id = $1', [account.id]);
    expect(await roleOf(client)).toBe('visitor');
  });

  it('outlasts an outage, in which public pages load as signed out', async () => {
    const account = await createAccount(site);
    const client = await signedInClient(site, account);
    await site.database.whileDown(async () => {
      const home = await client.get('/').expect(200).expect('Cache-Control', 'no-store');
      expect(home.text).toContain('"role":"visitor"');
      expect(sessionCookie(home)).toBeUndefined();
      await client.get('/account').expect(503);
      const signOut = await submit(client, '/auth/sign-out', {}).expect(503);
      expect(signOut.body).toMatchObject({ toast: { title: 'Error signing out' } });
      const signIn = await site.client().post('/auth/sign-in').type('form').send(account).expect(503);
      expect(signIn.text).toContain(`value="${account.email}"`);
      expect(signIn.text).not.toContain(account.password);
    });
    await eventually(async () => expect(await roleOf(client)).toBe('member'));
  });
});

describe('signing in', () => {
  it('gives each of many people at once their own account, and a wrong password none', async () => {
    const accounts = await Promise.all(Array.from({ length: 6 }, () => createAccount(site)));
    await Promise.all(
      accounts.map(async (account) => {
        const [client] = await Promise.all([
          signedInClient(site, account),
          site.post('/auth/sign-in', { ...account, password: 'a wrong guess' }).expect(422),
        ]);
        expect((await client.get('/account')).text).toContain(account.email);
      }),
    );
  });

  it('returns to the private page that was asked for, once', async () => {
    const [account, client] = [await createAccount(site), site.client()];
    await client.get('/account/password?from=mail').expect(303).expect('Location', '/auth');
    await client.post('/auth/sign-in').send(account).expect('Location', '/account/password?from=mail');
    await client.post('/auth/sign-in').send(account).expect('Location', '/');
  });

  it('takes no destination from the request', async () => {
    const elsewhere = '//elsewhere.example';
    await withCookie(`ct_return=${elsewhere}`)
      .post(`/auth/sign-in?next=${elsewhere}`)
      .send({ ...(await createAccount(site)), next: elsewhere })
      .expect('Location', '/');
  });

  it('takes credentials from the body only', async () => {
    const [{ email, password }, client] = [await createAccount(site), site.client()];
    await submit(client, '/auth/sign-in', { email }).query({ email, password }).expect(422);
    expect(await roleOf(client)).toBe('visitor');
  });

  it.each(['/auth', '/auth/sign-up'])(
    'leads a member away from %s, which is cached for others',
    async (path) => {
      await eventually(async () =>
        expect((await site.client().get(path)).get('X-Request-Id')).toBeUndefined(),
      );
      const client = await signedInClient(site, await createAccount(site));
      await client.get(path).expect(303).expect('Location', '/');
    },
  );

  it.each(['/auth/sign-in', '/auth/sign-out', '/account/deletion'])(
    'and other posts, such as to %s, are refused from another site',
    async (path) => {
      const account = await createAccount(site);
      const client = await signedInClient(site, account);
      await submit(client, path, account).set('Sec-Fetch-Site', 'cross-site').expect(403);
      expect(await roleOf(client)).toBe('member');
    },
  );
});

it('the log names the account of a wrong guess, a sign-in and a refusal, by its id alone', async () => {
  const account = await createAccount(site);
  await site.post('/auth/sign-in', { ...account, password: 'a wrong password' }).expect(422);
  await withCookie(await cookieOf(account))
    .get('/admin')
    .expect(403);
  await eventually(() =>
    expect(
      site.logs.filter((line) => line.includes(account.id)).map((line): unknown => JSON.parse(line)),
    ).toMatchObject([
      { msg: 'A wrong guess', at: 'password' },
      { msg: 'Signed in', secondFactor: false },
      { msg: 'GET /admin', status: 403 },
    ]),
  );
  expect(site.logs.join('')).not.toContain(account.email);
});
