import { describe, expect, it } from '@jest/globals';
import { createAccount, minutesPass, PASSWORD, signedInClient, signUp, submit } from '../support/accounts.js';
import { anApplication, newEmail } from '../support/samples.js';
import { useSite } from '../support/site.js';
import { joinWaitlist } from '../support/waitlist.js';

const site = useSite();

const anyone = () => Promise.resolve(newEmail());
const aMember = async () => (await createAccount(site)).email;
const aDiner = async () => (await joinWaitlist(site)).email;
const aNewcomer = async () => (await signUp(site)).email;

let posts = 0;

/** One body that every form takes. Each post comes from a new client, too late to be a double click. */
async function name(email: string, path: string) {
  const client =
    path === '/account/email' ? await signedInClient(site, await createAccount(site)) : site.client();
  const form = anApplication({ email, name: 'A', password: PASSWORD, about: `Take ${++posts}` });
  const { text } = await submit(client, path, form).expect(200);
  await minutesPass(site);
  return text;
}

const allowed = (email: string, kind: string) =>
  site.sql(`SELECT FROM outbox WHERE recipient = $1 AND kind = $2 AND state <> 'withheld'`, [email, kind]);

describe('a stranger’s address', () => {
  it.each([
    ['/applications', 'application-received', 5, anyone],
    ['/logo-email', 'logo', 5, anyone],
    ['/waitlist', 'waitlist-confirmation', 5, anyone],
    ['/waitlist', 'waitlist-reminder', 5, aDiner],
    ['/auth/sign-up', 'sign-up', 5, anyone],
    ['/auth/sign-up', 'account-exists', 5, aMember],
    ['/auth/resend-confirmation', 'sign-up', 5, aNewcomer],
    ['/auth/forgot-password', 'password-reset', 6, aMember],
    ['/account/email', 'email-change', 5, anyone],
    ['/account/email', 'email-taken', 5, aMember],
  ])('gets from %s 3 %s mails an hour and %i in two, with one answer', async (path, kind, most, victim) => {
    const email = await victim();
    const answers = new Set<string>();
    for (const expected of [3, most]) {
      for (let post = 0; post < 4; post++) answers.add(await name(email, path));
      expect(await allowed(email, kind)).toHaveLength(expected);
      await site.sql(`UPDATE outbox SET created_at = created_at - interval '1 hour'`);
    }
    expect(answers.size).toBe(1);
  });

  it('still gets one kind of mail when another is used up', async () => {
    const email = await aMember();
    for (let post = 0; post < 4; post++) await name(email, '/auth/sign-up');
    await name(email, '/auth/forgot-password');
    await site.inbox.next(email, /^Reset your/);
  });

  it('has one allowance, however its domain is spelled', async () => {
    const domains = ['bücher', 'BÜCHER', 'bu\u0308cher', 'xn--bcher-kva', 'bü\u00ADcher', 'ｂücher'];
    for (const domain of domains) await name(`mara@${domain}.example`, '/logo-email');
    await site.mailSettled();
    expect(site.inbox.all('mara@bücher.example')).toHaveLength(3);
  });
});

describe('typed text in a mail to a stranger', () => {
  async function mailAbout(restaurantName: string) {
    const form = anApplication({ restaurantName });
    await site.post('/applications', form).expect(200);
    return site.inbox.next(form.email);
  }

  it.each(['spam\uFE0F.example', 'spam.\u034Fexample', 'ⓢⓟⓐⓜ.example', 'spam\u2024example'])(
    'is left out when it is a domain in disguise: %s',
    async (text) => {
      expect((await mailAbout(text)).subject).toBe('We received your application for your restaurant');
    },
  );

  it('is not decoded by the mail client', async () => {
    const typed = '=?utf-8?Q?spam=2Eexample?=';
    expect((await mailAbout(typed)).subject.replaceAll('\u2060', '')).toContain(typed);
  });
});

describe('a flood from one client', () => {
  const flood = async (client: ReturnType<typeof site.client>, path: string) =>
    (await Promise.all(Array.from({ length: 21 }, () => submit(client, path, {})))).filter(
      ({ status }) => status === 429,
    );

  it.each([
    '/logo-email',
    '/waitlist',
    '/auth/sign-up',
    '/auth/sign-in',
    '/auth/second-factor',
    '/auth/forgot-password',
    '/auth/resend-confirmation',
    '/account/email',
  ])('is stopped at %s', async (path) => {
    expect(await flood(site.client(), path)).toHaveLength(1);
  });

  it.each([
    ['member', 1],
    ['operator', 0],
  ] as const)('who is signed in as %s is refused %i times in 21', async (role, refused) => {
    const client = await signedInClient(site, await createAccount(site, { role }));
    expect(await flood(client, '/logo-email')).toHaveLength(refused);
  });
});
