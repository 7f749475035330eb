import { describe, expect, it } from '@jest/globals';
import { DataKey } from '../../src/database/data-key.js';
import pg from 'pg';
import { createAccount, resetLinkFor, roleOf, signedInClient, signUp, submit } from '../support/accounts.js';
import { codeFor, turnOnAuthenticator } from '../support/authenticator.js';
import { eventually } from '../support/eventually.js';
import { linkIn } from '../support/inbox.js';
import { newEmail } from '../support/samples.js';
import { useSite } from '../support/site.js';
import { joinWaitlist, tablesHolding } from '../support/waitlist.js';

const site = useSite();
const CONFIRM = '/account/email-confirmation';
const SIGN_OUT = '/account/browsers/sign-out';
const newPassword = 'a newer, longer password';

async function aMember(role?: 'operator') {
  const account = await createAccount(site, { role });
  return { ...account, client: await signedInClient(site, account) };
}
type Member = Awaited<ReturnType<typeof aMember>>;

async function askToMove({ client, password }: Member, email = newEmail('moved')) {
  await submit(client, '/account/email', { email, password }).expect(200);
  return { email, ...linkIn(await site.inbox.next(email, /new email/), CONFIRM) };
}

const sessionIds = async ({ id }: Member) =>
  (
    await site.sql<{ id: string }>(
      `SELECT id FROM sessions WHERE sess ->> 'accountId' = $1 ORDER BY created_at`,
      [id],
    )
  ).map((row) => row.id);

it('joining the waitlist takes one post and no mail, and the page then shows the place', async () => {
  const { client, email } = await aMember();
  expect((await client.get('/account')).text).toContain('Join the Waitlist');
  await client.post('/account/waitlist').send({ plan: 'monthly' }).expect('Location', '/account');
  expect((await client.get('/account')).text).toMatch(/Monthly Discovery.*re number <strong>\d+/);
  await site.mailSettled();
  expect(site.inbox.all(email)).toEqual([]);
});

it.each(['password', 'email', 'authenticator', 'authenticator/removal', 'recovery-codes', 'deletion'])(
  '/account/%s changes nothing without the password',
  async (path) => {
    const member = await aMember();
    if (path !== 'authenticator') await turnOnAuthenticator(site, member);
    const client = path === 'authenticator' ? member.client : await pastCode(member);
    const stored = () => site.sql('SELECT * FROM accounts WHERE id = $1', [member.id]);
    const [before, secret] = [await stored(), 'A'.repeat(32)];
    for (const password of ['', 'not the password']) {
      const form = { password, newPassword, email: newEmail(), secret, code: codeFor(secret) };
      const { body } = (await submit(client, `/account/${path}`, form).expect(422)) as {
        body: { errors: object };
      };
      expect(Object.keys(body.errors)).toEqual(['password']);
    }
    expect(await stored()).toEqual(before);
  },
);

async function pastCode({ id, email, password }: Member) {
  const [row] = await site.sql<{ secret: string }>(
    'SELECT totp_secret AS secret FROM accounts WHERE id = $1',
    [id],
  );
  const client = await signedInClient(site, { email, password });
  await submit(client, '/auth/second-factor', {
    code: codeFor(site.app.get(DataKey).decrypt(row?.secret ?? '')),
  }).expect(200);
  return client;
}

describe('changing the password', () => {
  it('keeps this browser, signs out the others, voids links and sends a notice', async () => {
    const member = await aMember();
    const { client, email, password } = member;
    const other = await signedInClient(site, member);
    const [move, reset] = [await askToMove(member), await resetLinkFor(site, email)];
    await submit(client, '/account/password', { password, newPassword }).expect(200);

    expect([await roleOf(client), await roleOf(other)]).toEqual(['member', 'visitor']);
    for (const { path } of [move, reset]) await client.get(path).expect(410);
    await signedInClient(site, { email, password: newPassword });
    await site.inbox.next(email, /password was changed/);
  });

  it('takes 12 characters from an operator', async () => {
    const { client, password } = await aMember('operator');
    const { text } = await submit(client, '/account/password', {
      password,
      newPassword: 'elevenchars',
    }).expect(422);
    expect(text).toContain('"newPassword":"Password must be at least 12 characters."');
  });
});

describe('changing the email', () => {
  it('is confirmed at the new address and announced at the old, and the waitlist entry follows', async () => {
    const member = await aMember();
    const { client, password } = member;
    const joined = await joinWaitlist(site, { email: member.email, marketingConsent: true });
    const { email, path, token } = await askToMove(member);
    const reset = await resetLinkFor(site, member.email);
    expect((await site.inbox.next(member.email, /about to change/)).text).toContain(email);
    await site.client().get(path).expect(200);
    await site.post('/auth/sign-in', { email, password }).expect(422);

    await submit(client, CONFIRM, { token }).expect(200);
    expect((await site.inbox.next(member.email, /email was changed/)).text).toContain(email);
    await site.post('/auth/sign-in', { email: member.email, password }).expect(422);
    await signedInClient(site, { email, password });
    expect((await client.get('/account')).text).toContain('re number');
    for (const spent of [path, reset.path]) await client.get(spent).expect(410);

    await site.client().post(joined.unsubscribe.path).expect(200);
    expect(await site.sql('SELECT marketing_consent FROM subscribers WHERE email = $1', [email])).toEqual([
      { marketing_consent: false },
    ]);
  });

  it('takes the password anywhere but in the member’s own browser, and signs nobody in', async () => {
    const member = await aMember();
    const [{ token }, elsewhere] = [await askToMove(member), site.client()];
    await submit(elsewhere, CONFIRM, { token }).expect(422);
    await submit((await aMember()).client, CONFIRM, { token }).expect(422);
    await submit(elsewhere, CONFIRM, { token, password: member.password }).expect(200);
    expect(await roleOf(elsewhere)).toBe('visitor');
  });

  it('can’t be confirmed by a link that went to another address', async () => {
    const member = await aMember();
    const { token } = await askToMove(member);
    await askToMove(member);
    await submit(member.client, CONFIRM, { token }).expect(410);
  });

  it('looks the same for an address that is taken, whose owner gets no link', async () => {
    const taken = await createAccount(site);
    const seen = [];
    for (const email of [taken.email, newEmail()]) {
      const { client, password } = await aMember();
      const { text } = await submit(client, '/account/email', { email, password }).expect(200);
      const { mails } = (await submit(client, '/account/download', { password })).body as {
        mails: { kind: string }[];
      };
      const pending = (await client.get('/account')).text.includes(`until ${email}`);
      seen.push({ answer: text.replace(email, ''), mails: mails.map(({ kind }) => kind), pending });
    }
    expect(seen[0]).toEqual(seen[1]);
    expect((await site.inbox.next(taken.email)).text).not.toContain('token=');
  });

  it('fails kindly when the address got an account meanwhile', async () => {
    const member = await aMember();
    const { email, token } = await askToMove(member);
    await createAccount(site, { email });
    await submit(member.client, CONFIRM, { token }).expect(410);
  });

  it('fails as kindly when another account takes the address at the same moment', async () => {
    const [member, rival] = [await aMember(), await createAccount(site)];
    const { email, token } = await askToMove(member);
    const rivals = new pg.Client(site.database.url);
    await rivals.connect();
    await rivals.query('BEGIN');
    for (const table of ['people', 'accounts']) {
      await rivals.query(`UPDATE ${table} SET email = $1 WHERE email = $2`, [email, rival.email]);
    }

    const answer = submit(member.client, CONFIRM, { token }).then(({ status }) => status);
    const waiting = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
    await eventually(async () => expect(await site.sql(waiting)).toHaveLength(1));
    await rivals.query('COMMIT').finally(() => rivals.end());
    expect(await answer).toBe(410);
    await signedInClient(site, member);
  });

  it('ends a stranger’s sign-up for the new address', async () => {
    const [member, strangers] = [await aMember(), await signUp(site)];
    await submit(member.client, CONFIRM, await askToMove(member, strangers.email)).expect(200);
    await site.client().get(strangers.path).expect(410);
  });
});

describe('signed-in browsers', () => {
  it('are listed by name, and can be signed out one, the others or all at a time', async () => {
    const member = await aMember();
    const phone = site.client().set('User-Agent', 'Mozilla/5.0 (iPhone) Version/19.0 Safari/604.1');
    await submit(phone, '/auth/sign-in', { email: member.email, password: member.password });
    const clients = [member.client, phone, await signedInClient(site, member)];
    const roles = () => Promise.all(clients.map(roleOf));
    expect((await member.client.get('/account')).text).toContain('Safari on iPhone');

    await submit(member.client, SIGN_OUT, { which: (await sessionIds(member))[1] }).expect(200);
    expect(await roles()).toEqual(['member', 'visitor', 'member']);
    await submit(member.client, SIGN_OUT, { which: 'others' }).expect(200);
    expect(await roles()).toEqual(['member', 'visitor', 'visitor']);
    clients.push(await signedInClient(site, member));
    await submit(member.client, SIGN_OUT, { which: 'all' }).expect(200);
    expect(new Set(await roles())).toEqual(new Set(['visitor']));
  });

  it('of another member can’t be signed out', async () => {
    const [member, other] = [await aMember(), await aMember()];
    await submit(member.client, SIGN_OUT, { which: (await sessionIds(other))[0] });
    expect(await roleOf(other.client)).toBe('member');
  });
});

describe('an authenticator app', () => {
  const codesIn = (html: string) => [...new Set(html.match(/(?<=<code>)[A-Z2-7-]{19}/g))];

  it('is turned on by a code, which is then spent, and its recovery codes can be replaced', async () => {
    const member = await aMember();
    const { client, email, password } = member;
    const other = await signedInClient(site, member);
    const secret =
      /name="secret" value="(\w+)"/.exec((await client.get('/account/authenticator')).text)?.[1] ?? '';
    const turnOn = (code: string) => client.post('/account/authenticator').send({ secret, code, password });
    expect((await turnOn(codeFor(secret, -5)).expect(422)).text).toContain(`value="${secret}"`);
    const code = codeFor(secret);
    const first = codesIn((await turnOn(code).expect(200)).text);
    expect(first).toHaveLength(10);
    expect(await roleOf(other)).toBe('visitor');

    const second = codesIn((await client.post('/account/recovery-codes').send({ password })).text);
    const next = await signedInClient(site, member);
    for (const spent of [code, first[0]])
      await submit(next, '/auth/second-factor', { code: spent }).expect(422);
    await submit(next, '/auth/second-factor', { code: second[0] }).expect(200);

    await submit(client, '/account/authenticator/removal', { password }).expect(200);
    expect(await roleOf(await signedInClient(site, member))).toBe('member');
    for (const subject of [/app is on/, /new recovery codes/, /app is off/])
      await site.inbox.next(email, subject);
  });

  it('shuts out a copy of the cookie, and a sign-in that was under way', async () => {
    const { id, email, password } = await createAccount(site);
    const client = site.client();
    const cookies = (await submit(client, '/auth/sign-in', { email, password })).get('Set-Cookie') ?? [];
    const copy = site.client().set('Cookie', cookies.map((cookie) => cookie.split(';')[0]).join('; '));
    const [row] = await site.sql(`SELECT sid, sess, expire FROM sessions WHERE sess ->> 'accountId' = $1`, [
      id,
    ]);
    expect(await roleOf(copy)).toBe('member');

    const secret = 'A'.repeat(32);
    await client
      .post('/account/authenticator')
      .send({ secret, code: codeFor(secret), password })
      .expect(200);
    expect([await roleOf(client), await roleOf(copy)]).toEqual(['member', 'visitor']);

    // What a sign-in stores when it read the account just before the app was turned on.
    await site.sql('INSERT INTO sessions (sid, sess, expire) VALUES ($1, $2, $3)', Object.values(row ?? {}));
    expect(await roleOf(copy)).toBe('visitor');
  });
});

it('no page or download holds a hash, a secret or another member’s data', async () => {
  const [member, other] = [await aMember(), await aMember()];
  const { secret } = await turnOnAuthenticator(site, member);
  const client = await pastCode(member);
  await submit(client, '/account/waitlist', {});
  const hidden = await site.sql<{ text: string }>(
    `SELECT unnest(recovery_digests || password_hash) AS text FROM accounts UNION SELECT sid FROM sessions`,
  );
  const pages = ['', '/password', '/email', '/authenticator/removal', '/recovery-codes', '/deletion'];
  const paths = [
    '/',
    (await resetLinkFor(site, member.email)).path,
    ...pages.map((page) => `/account${page}`),
  ];
  const secrets = [secret, other.email, other.id, ...hidden.map((row) => row.text)];
  for (const path of paths) {
    const { text } = await client.get(path).expect(200).expect('Cache-Control', 'no-store');
    expect(secrets.filter((one) => text.includes(one))).toEqual([]);
  }
  await client.get('/account/authenticator').expect(303);
  const download = await submit(client, '/account/download', { password: member.password }).expect(200);
  expect(download.body).toMatchObject({ account: { email: member.email, hasSecondFactor: true } });
  expect(secrets.filter((one) => download.text.includes(one))).toEqual([]);
});

describe('deleting the account', () => {
  it.each([
    [true, []],
    [false, ['people', 'subscribers']],
  ])('with leaveWaitlist %s leaves its address only in %j', async (leaveWaitlist, tables) => {
    const { client, id, email, password } = await aMember();
    await submit(client, '/account/waitlist', {});
    await resetLinkFor(site, email);
    await submit(client, '/account/deletion', { password, leaveWaitlist }).expect(200);

    await site.inbox.next(email, /account was deleted/);
    expect(await roleOf(client)).toBe('visitor');
    expect(await tablesHolding(site, id)).toEqual([]);
    await site.mailSettled();
    expect(await tablesHolding(site, email)).toEqual(tables);
  });

  it('is refused to the last operator, who keeps their place in line', async () => {
    await site.sql(`DELETE FROM accounts WHERE role = 'operator'`);
    const { client, password } = await aMember('operator');
    await submit(client, '/account/waitlist', {});
    await submit(client, '/account/deletion', { password, leaveWaitlist: true }).expect(409);
    expect((await client.get('/account').expect(200)).text).toContain('re number');
  });
});
