// Uses only released routes and visible text. The tests share one site, and those that only read come first.
import { describe, expect, it } from '@jest/globals';
import { roleOf, signedInClient, submit } from '../support/accounts.js';
import { codeFor } from '../support/authenticator.js';
import { dumpOf, secretsIn } from '../support/dump.js';
import { eventually } from '../support/eventually.js';
import { linkIn } from '../support/inbox.js';
import { useSite } from '../support/site.js';
import { mainText, peopleOn } from './page-text.js';
import { readDump } from './restore.js';

const { released, restore, sentences } = readDump('20a28cf');
const { applications, cookies, entries, letters, mail, passwords, tokens } = released;
const site = useSite({ SESSION_SECRET: released.secret }, restore);

const password = passwords.usual;
const newPassword = 'a newer, longer password';
const holding = (cookie: string) => site.client().set('Cookie', cookie);
const desk = () => holding(cookies.operator);
const textAt = async (path: string, client = desk()) => mainText((await client.get(path).expect(200)).text);
const entryData = async (token: string) =>
  (await site.client().get(`/waitlist/entry/data?token=${token}`).expect(200)).body as object;
const roleOnSignIn = async (name: string, typed: string) =>
  roleOf(await signedInClient(site, { email: `${name}@example.org`, password: typed }));

describe('mail that was waiting', () => {
  it('leaves once under its own Message-ID, and no other mail leaves', async () => {
    await eventually(() => expect(site.inbox.offered.length).toBeGreaterThanOrEqual(mail.waiting.length));
    await site.mailSettled();
    expect(site.inbox.offered).toHaveLength(mail.waiting.length);
    for (const { recipient, messageId } of mail.waiting)
      expect(site.inbox.all(recipient)).toMatchObject([{ messageId }]);
  });

  it.each([
    ['departed@example.org', /account was deleted/, /deleted/],
    ['logo.late@example.org', /logo/, /logo/],
    ['operator@example.com', /Quiet Cafe/, /cancelled@example\.org/],
  ])('to %s says what it was to say', async (recipient, subject, words) => {
    expect((await site.inbox.next(recipient, subject)).text).toMatch(words);
  });

  it.each([
    ['unconfirmed.late', /^Confirm your place/, '/waitlist/confirmation'],
    ['pending.late', /^Confirm your .* account/, '/auth/confirmation'],
    ['forgetful.late', /^Reset your/, '/auth/reset-password'],
    ['reader.late', /^Pie season$/, '/waitlist/entry'],
    ['invited.late', /^Your table is ready$/, '/waitlist/entry'],
  ])('to %s has a link that works', async (name, subject, path) => {
    const email = `${name}@example.org`;
    const link = linkIn(await site.inbox.next(email, subject), path);
    expect((await site.client().get(link.path).expect(200)).text).toContain(email);
  });

  it('finishes the half-sent letters, which cannot be sent again', async () => {
    for (const [path, sent] of [
      [letters.news, 3],
      [letters.invitation, 2],
    ] as const) {
      await eventually(async () =>
        expect((await desk().get(`${path}/progress`)).body).toMatchObject({ sent }),
      );
      await submit(desk(), `${path}/dispatch`, {}).expect(409);
    }
    expect(site.inbox.all('reader.late@example.org')[0]?.html).toContain('<strong>Pie season</strong>');
  });
});

describe('the desk', () => {
  it('shows every line under Activity in its own words, and finds it by them', async () => {
    expect(sentences.length).toBeGreaterThan(10);
    for (const words of new Set(sentences)) {
      const shown = await textAt(`/admin/activity?q=${encodeURIComponent(words)}`);
      expect(shown.split(words).length - 1).toBeGreaterThanOrEqual(
        sentences.filter((one) => one === words).length,
      );
    }
  });

  it.each(Object.entries(released.lists))('lists the same people at %s', async (list, people) => {
    expect(people).not.toEqual([]);
    expect(peopleOn((await desk().get(`/admin/${list}`).expect(200)).text)).toEqual(people);
  });

  it.each(Object.entries(released.exports))('exports the same rows and columns in %s', async (file, rows) => {
    const { text } = await desk().get(`/admin/${file}`).expect(200);
    // Later columns may follow the released ones.
    const beginnings = text
      .trimEnd()
      .split('\r\n')
      .map((row, index) => `${row},`.slice(0, `${rows[index] ?? ''},`.length));
    expect(beginnings).toEqual(rows.map((row) => `${row},`));
  });

  it.each([
    ['an application’s notes', applications.waiting, ['餃子', 'Two lines,', 'Call after three']],
    ['consent that was withdrawn', applications.approved, ['First Cart', /given|agreed/i, /withdr[ae]w/i]],
    ['the letters', '/admin/letters', ['Still a draft', 'Pie season', 'Your table is ready']],
    ['Activity', '/admin/activity', ['operator@example.org', 'Approved an application', 'First Cart']],
    ['what a deleted operator did', '/admin/activity', ['Declined an application', 'Far Away Diner']],
    ['mail to someone with no record', '/admin/mail?q=logo@example.org', ['logo@example.org']],
  ])('shows %s', async (_, path, phrases) => {
    const text = await textAt(path);
    for (const phrase of phrases) expect(text).toMatch(phrase);
  });
});

it('the subscribers table keeps its specified columns', async () => {
  const rows = await site.sql(
    `SELECT id, name, email, zip, preferred_plan, marketing_consent, metadata, created_at
     FROM subscribers WHERE email = 'everything@example.org' ORDER BY created_at`,
  );
  expect(rows).toMatchObject([
    {
      id: applications.waiting.split('/').at(-1),
      name: 'Test Owner',
      zip: '1200 SE Ex',
      preferred_plan: 'RESTAURANT: D’Arcy’s Phở & 餃子',
      marketing_consent: true,
      metadata: {
        restaurant_name: 'D’Arcy’s Phở & 餃子',
        phone: '(503) 555-0142',
        website: 'https://kitchen.example',
        full_address: '1200 SE Example St, Portland, OR 97214',
        about: 'Two lines,\nwith "quotes" and a \\.',
      },
    },
    { name: 'Zoë O’everything', zip: '97214', preferred_plan: 'quarterly', marketing_consent: true },
  ]);
});

it('a dump no longer holds an authenticator key', async () => {
  const stored = await site.sql('SELECT totp_secret FROM accounts WHERE totp_secret IS NOT NULL');
  const factors = Object.values(released.secondFactors);
  expect(stored).toHaveLength(factors.length);
  const keys = factors.map(({ key }) => key);
  expect(secretsIn(await dumpOf(site), keys)).toEqual([]);
});

describe('signing in', () => {
  it('is not needed by a browser that has a cookie', async () => {
    expect(await roleOf(desk())).toBe('operator');
    expect(await roleOf(holding(cookies.member))).toBe('member');
    // Their ticket is 3, and the two before them were invited.
    expect(await textAt('/account', holding(cookies.member))).toMatch(/number 1\b/);
  });

  it.each([
    ['operator', 'operator', password],
    ['everything', 'member', password],
    ['combining', 'member', passwords.combining],
    ['composed', 'member', passwords.composed],
  ])('takes the password of %s as it was typed', async (name, role, typed) => {
    expect(await roleOnSignIn(name, typed)).toBe(role);
  });

  it.each(Object.entries(released.secondFactors))(
    'asks the %s with a second factor for a code from the app, or an unspent recovery code',
    async (role, { email, key, spentCode, recoveryCodes }) => {
      for (const code of [codeFor(key, 1), recoveryCodes[0]]) {
        const client = await signedInClient(site, { email, password });
        await submit(client, '/auth/second-factor', { code: spentCode }).expect(422);
        expect(await roleOf(client)).toBe('visitor');
        await submit(client, '/auth/second-factor', { code }).expect(200);
        expect(await roleOf(client)).toBe(role);
      }
    },
  );
});

describe('a link that the release mailed', () => {
  it('downloads an entry, with its history of consent', async () => {
    expect(await entryData(entries.unsubscribed.entry)).toMatchObject(released.entryData);
  });

  it('confirms an entry, which takes the next place in line', async () => {
    const token = tokens.waitlistConfirmation;
    await site.client().get(`/waitlist/confirmation?token=${token}`).expect(200);
    await site.post('/waitlist/confirmation', { token, name: 'Not Yet', plan: 'monthly' }).expect(200);
    await site.inbox.next('unconfirmed@example.org', /number 6\b/);
  });

  it('shows and changes an entry', async () => {
    const token = entries.invited.entry;
    expect(await textAt(`/waitlist/entry?token=${token}`, site.client())).toContain('invited@example.org');
    await site.post('/waitlist/entry', { token, name: 'Renamed', plan: 'quarterly' }).expect(200);
    expect(await entryData(token)).toMatchObject({ name: 'Renamed', plan: 'quarterly', status: 'invited' });
  });

  it('unsubscribes from the foot of a letter', async () => {
    await site.client().get(released.letterFoot).expect(200);
    expect(await entryData(entries.reader.entry)).toMatchObject({ marketingConsent: true });
    await site.client().post(released.letterFoot).type('form').send('List-Unsubscribe=One-Click').expect(200);
    expect(await entryData(entries.reader.entry)).toMatchObject({ marketingConsent: false });
  });

  it('confirms a sign-up, whose own browser need not give the password again', async () => {
    await site.client().get(`/auth/confirmation?token=${tokens.signUp}`).expect(200);
    await submit(holding(cookies.signUp), '/auth/confirmation', { token: tokens.signUp }).expect(200);
    expect(await roleOnSignIn('pending', password)).toBe('member');
  });

  it.each([
    ['forgetful', 'member', tokens.passwordReset],
    ['newcomer', 'operator', tokens.operatorInvitation],
  ])('sets the password of the %s %s, once', async (name, role, token) => {
    await site.client().get(`/auth/reset-password?token=${token}`).expect(200);
    await site.post('/auth/reset-password', { token, password: newPassword }).expect(200);
    expect(await roleOnSignIn(name, newPassword)).toBe(role);
    await site.client().get(`/auth/reset-password?token=${token}`).expect(410);
  });

  it('changes an address, and the entry follows', async () => {
    const token = tokens.emailChange;
    await site.client().get(`/account/email-confirmation?token=${token}`).expect(200);
    await site.post('/account/email-confirmation', { token, password }).expect(200);
    const client = await signedInClient(site, { email: 'moved@example.org', password });
    expect(await textAt('/account', client)).toMatch(/number 5\b/);
    await site.post('/auth/sign-in', { email: 'moving@example.org', password }).expect(422);
    await site.client().post(entries.moving.unsubscribe).expect(200);
  });
});

describe('an operator can go on to', () => {
  it.each([
    ['failed', /Bounced Bakery/],
    ['withheld', /Eager Cart 4/],
  ] as const)('send a %s mail', async (state, subject) => {
    await submit(desk(), `/admin/mail/${mail[state]}/retry`, {}).expect(200);
    await site.inbox.next(`${state}@example.org`, subject);
  });

  it('release a held application, and approve it', async () => {
    await submit(desk(), `${applications.held}/release`, {}).expect(200);
    await site.inbox.next('held@example.org', /Held Kitchen/);
    await submit(desk(), `${applications.held}/approval`, { subject: 'Yes', message: 'Yes' }).expect(200);
    await site.inbox.next('held@example.org', /^Yes$/);
  });

  it('send the draft, to those whose consent stands', async () => {
    await submit(desk(), `${letters.draft}/dispatch`, {}).expect(200);
    for (const name of ['everything', 'reader.late'])
      await site.inbox.next(`${name}@example.org`, /^Still a draft$/);
    await site.mailSettled();
    expect(site.inbox.offered.filter(({ subject }) => subject === 'Still a draft')).toHaveLength(2);
  });
});

it('an entry’s link erases that entry, and leaves its owner’s application and account', async () => {
  const token = entries.everything.entry;
  await site.post('/waitlist/entry/erasure', { token }).expect(200);
  await site.client().get(`/waitlist/entry?token=${token}`).expect(410);
  expect(await textAt('/admin/waitlist')).not.toContain('everything@example.org');
  expect(await textAt(applications.waiting)).toContain('everything@example.org');
  expect(await roleOf(holding(cookies.member))).toBe('member');
});
