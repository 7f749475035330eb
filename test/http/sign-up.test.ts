import { describe, expect, it } from '@jest/globals';
import { Pruning } from '../../src/database/pruning.service.js';
import {
  createAccount,
  minutesPass,
  PASSWORD,
  roleOf,
  signedInClient,
  signUp,
  submit,
} from '../support/accounts.js';
import { at, inHours } from '../support/clock.js';
import { linkIn } from '../support/inbox.js';
import { newEmail } from '../support/samples.js';
import { useSite } from '../support/site.js';
import { tablesHolding } from '../support/waitlist.js';

const site = useSite();
const CONFIRM = '/auth/confirmation';
const accountsOf = (email: string) =>
  site.sql('SELECT password_hash FROM accounts WHERE email = $1', [email]);

describe('a sign-up', () => {
  it('is no account until the button is pressed, whatever a scanner fetched first', async () => {
    const { client, email, password, path, token } = await signUp(site);
    await site.client().head(path).expect(200);
    await site.client().get(path).expect(200);
    expect((await client.get(path)).text).not.toContain('type="password"');
    expect(await accountsOf(email)).toEqual([]);
    await site.post('/auth/sign-in', { email, password }).expect(422);

    await client.post(CONFIRM).send({ token }).expect(303).expect('Location', '/account');
    expect(await roleOf(client)).toBe('member');
    await signedInClient(site, { email, password });
    expect(await accountsOf(email)).toEqual([
      { password_hash: expect.stringMatching(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/) },
    ]);
  });

  it('by a stranger never fixes the owner’s password', async () => {
    const { email, path, token, password: strangers } = await signUp(site);
    const owner = site.client();
    expect((await owner.get(path)).text).toContain('type="password"');
    await submit(owner, CONFIRM, { token }).expect(422);
    await submit(owner, CONFIRM, { token, password: 'the owner’s own' }).expect(200);
    await site.post('/auth/sign-in', { email, password: strangers }).expect(422);
    await signedInClient(site, { email, password: 'the owner’s own' });
  });

  it('by a stranger just after the owner’s is not confirmed by the owner’s one button', async () => {
    const { client, email, token } = await signUp(site);
    await site.post('/auth/sign-up', { email, password: 'a stranger’s choice' }).expect(200);
    await submit(client, CONFIRM, { token }).expect(422);
    expect(await accountsOf(email)).toEqual([]);
  });

  it('posted 20 times at once makes one record and one mail', async () => {
    const form = { email: newEmail(), password: PASSWORD };
    await Promise.all(Array.from({ length: 20 }, () => site.post('/auth/sign-up', form).expect(200)));
    await site.mailSettled();
    expect(site.inbox.all(form.email)).toHaveLength(1);
    expect(await site.sql('SELECT FROM sign_ups WHERE email = $1', [form.email])).toHaveLength(1);
  });

  it.each([
    [' Mara+PDX@Example.COM ', 'mara+pdx@example.com'],
    ["O'Neil@example.com", "o'neil@example.com"],
    ['mara@bücher.example', 'mara@bücher.example'],
  ])('as "%s" is the account of %s', async (typed, email) => {
    const client = site.client();
    await submit(client, '/auth/sign-up', { email: typed, password: PASSWORD }).expect(200);
    await submit(client, CONFIRM, linkIn(await site.inbox.next(email), CONFIRM)).expect(200);
    expect(await accountsOf(email)).toHaveLength(1);
    await signedInClient(site, { email: email.toUpperCase(), password: PASSWORD });
  });

  it('that is never confirmed is pruned, with its mail', async () => {
    const [stale, fresh] = [await signUp(site), await signUp(site)];
    await site.sql(`UPDATE sign_ups SET asked_at = now() - interval '8 days' WHERE email = $1`, [
      stale.email,
    ]);
    await site.app.get(Pruning).run();
    expect(await tablesHolding(site, stale.email)).toEqual([]);
    expect(await tablesHolding(site, fresh.email)).toEqual(['outbox', 'people', 'sign_ups']);
  });
});

describe('a confirmation link', () => {
  it('works once, even when pressed twice at once, and then shows the next step', async () => {
    const { token, path } = await signUp(site);
    const press = () => site.post(CONFIRM, { token, password: PASSWORD });
    expect((await Promise.all([press(), press()])).map(({ status }) => status).sort()).toEqual([200, 410]);
    expect((await site.client().get(path).expect(410)).text).toContain('href="/auth/resend-confirmation"');
  });

  it('lasts 24 hours', async () => {
    const { path } = await signUp(site);
    await at(inHours(23.9), () => site.client().get(path).expect(200));
    await at(inHours(24.1), () => site.client().get(path).expect(410));
  });

  it.each(['/auth/resend-confirmation', '/auth/forgot-password'])(
    'still works after %s sent another',
    async (path) => {
      const { client, email, token } = await signUp(site);
      await minutesPass(site);
      await site.post(path, { email }).expect(200);
      await site.inbox.next(email, /^Confirm your/);
      await submit(client, CONFIRM, { token }).expect(200);
    },
  );

  it('uses PUBLIC_URL, whatever Host the request named', async () => {
    const { url } = await signUp(site, { client: site.client().set('Host', 'forged.example') });
    expect(new URL(url).origin).toBe(site.url);
  });

  it('resets no password', async () => {
    const { client, token } = await signUp(site);
    await submit(client, CONFIRM, { token }).expect(200);
    await site.post('/auth/reset-password', { token, password: 'something else entirely' }).expect(410);
  });
});

describe('nothing tells who has an account:', () => {
  const answerTo = async (path: string, email: string, password = 'not the real password') => {
    const response = await site.post(path, { email, password });
    const cookies = response.get('Set-Cookie')?.map((cookie) => cookie.replace(/=.*/, ''));
    return { status: response.status, cookies, body: response.text.replace(email, 'EMAIL') };
  };

  it.each(['sign-in', 'forgot-password', 'resend-confirmation', 'sign-up'])('not %s', async (route) => {
    const emails = [newEmail(), (await createAccount(site)).email, (await signUp(site)).email];
    const [unknown, ...known] = await Promise.all(emails.map((email) => answerTo(`/auth/${route}`, email)));
    expect(known).toEqual([unknown, unknown]);
  });

  it('not a sign-in tried after a sign-up, and only the owner hears of it', async () => {
    const [owner, fresh] = [await createAccount(site), newEmail()];
    for (const email of [owner.email, fresh]) await answerTo('/auth/sign-up', email);
    const refused = await answerTo('/auth/sign-in', owner.email);
    expect(refused).toEqual(await answerTo('/auth/sign-in', fresh));
    expect(refused.body).toMatch(/Login failed/);
    expect(refused.body).toMatch(/reset your password.*new confirmation email/);
    expect((await site.inbox.next(owner.email)).subject).toMatch(/already have/);
    await signedInClient(site, owner);
  });
});

describe('a password', () => {
  it.each([
    [{ email: '', password: PASSWORD }, 'Error', 'Please enter both email and password.'],
    [{ email: 'mara@example', password: '' }, 'Error', 'Please enter both email and password.'],
    [{ password: ['a list'] }, 'Error', 'Please enter both email and password.'],
    [{ email: 'mara@example', password: PASSWORD }, 'Error', 'Please enter a valid email address'],
    [{ password: '🌮🌮🌮🌮🌮' }, 'Error', 'Password must be at least 6 characters.'],
    [{ password: 'x'.repeat(257) }, 'Error', 'Password must be 256 characters or fewer.'],
    [{ password: 'Password1' }, 'Sign up failed', expect.stringContaining('most common')],
    [{ password: 'Cart & Table 2026!' }, 'Sign up failed', expect.stringContaining('the club’s name')],
    [{ password: '123456' }, 'Sign up failed', expect.stringContaining('most common')],
  ])('is refused in case %#', async (form, title, text) => {
    const { body } = (await site.post('/auth/sign-up', { email: newEmail(), ...form }).expect(422)) as {
      body: unknown;
    };
    expect(body).toMatchObject({ message: text, toast: { title, text } });
  });

  it.each([
    ['spaces at its ends', '  padded  ', 'padded'],
    ['angle brackets', '<b>tacos</b>', 'btacos/b'],
    ['a NUL', 'before\0after', 'before'],
    ['a lone surrogate', 'half \ud83c done', 'half  done'],
    ['256 emoji', '🌮'.repeat(256), '🌮'.repeat(255)],
    ['only six characters', 'zQ7!rk', 'zq7!rk'],
  ])('may hold %s, which count', async (_, password, nearly) => {
    const { client, email, token } = await signUp(site, { password });
    await submit(client, CONFIRM, { token }).expect(200);
    await site.post('/auth/sign-in', { email, password: nearly }).expect(422);
    await site.post('/auth/sign-in', { email, password }).expect(200);
  });

  it('follows PASSWORD_MIN_LENGTH, and so does the hint', async () => {
    await site.restart({ PASSWORD_MIN_LENGTH: '15' });
    const rule = 'Password must be at least 15 characters';
    expect((await site.client().get('/auth/sign-up')).text).toContain(rule);
    expect(
      (await site.post('/auth/sign-up', { email: newEmail(), password: 'fourteen chars' })).text,
    ).toContain(rule);
    await site.restart();
  });
});
