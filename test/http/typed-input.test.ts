import { hash } from '@node-rs/argon2';
import { describe, expect, it } from '@jest/globals';
import { createAccount, PASSWORD, resetLinkFor, signUp, submit } from '../support/accounts.js';
import { anApplication, newEmail } from '../support/samples.js';
import { useSite } from '../support/site.js';
import { askToJoin, joinWaitlist } from '../support/waitlist.js';

const site = useSite();
const apply = (changes: Record<string, unknown>) => site.post('/applications', anApplication(changes));
const signIn = (email: string, password: string) => site.post('/auth/sign-in', { email, password });

describe('an address', () => {
  it.each([
    ['Mara<m1@example.com>', 'm1@example.com'],
    ['Mara <m2@example.com>', 'm2@example.com'],
    ['"Doe, Mara" <M3@example.com>', 'm3@example.com'],
    ['<mailto:m4@example.com>', 'm4@example.com'],
    ['ma\u00adra5@exam\u00adple.com', 'mara5@example.com'],
    ['ma\u200cra6@exam\u200cple.com', 'mara6@example.com'],
    ['Ｍａｒａ７＠ｅｘａｍｐｌｅ．ｃｏｍ', 'mara7@example.com'],
    ['o’neil@example.com', "o'neil@example.com"],
    ['“m8@example.com”', 'm8@example.com'],
    ['‘m9@example.com’', 'm9@example.com'],
    ['m10@bu\u0308cher.example', 'm10@bücher.example'],
    [`${'a'.repeat(64)}@example.com`, `${'a'.repeat(64)}@example.com`],
  ])('typed as %j is stored, shown and mailed as %s', async (email, meant) => {
    expect((await apply({ email }).expect(200)).body).toMatchObject({ detail: meant });
    expect(await site.sql('SELECT FROM subscribers WHERE email = $1', [meant])).toHaveLength(1);
    await site.inbox.next(meant);
  });

  it.each([
    'ma<r>a@example.com',
    'Mara<m@example.com',
    'm@example.com<x>',
    'a@example.com <b@example.com>',
    '<a@example.com>, <b@example.com>',
    '“mara”@example.com',
    '‘mara@example.com',
    'mara@example.com”',
    'mara–b@example.com',
    'ﬁona@example.com',
    'mara@example.com™',
    `${'a'.repeat(65)}@example.com`,
    `${'é'.repeat(33)}@example.com`,
    `mara@${'a'.repeat(64)}.com`,
    `${'a'.repeat(64)}@${`${'b'.repeat(61)}.`.repeat(3)}info`,
  ])('typed as %j is refused', async (email) => {
    const refused = await apply({ email }).expect(422);
    expect(refused.body).toMatchObject({ errors: { email: 'Please enter a valid email address' } });
  });

  it.each(['/waitlist', '/logo-email', '/auth/sign-up', '/auth/forgot-password'])(
    'is cleaned alike at %s',
    async (path) => {
      const email = newEmail();
      const form = { name: 'Mara', password: PASSWORD, email: `Mara<${email}>` };
      const { text } = await site.post(path, form).expect(200);
      expect(text).toContain(email);
      expect(text).not.toContain(`mara${email}`);
    },
  );

  it.each([
    'd’arcy@example.com',
    'so\u00adft@example.com',
    'ｗｉｄｅ@example.com',
    `${'z'.repeat(70)}@example.com`,
  ])('that was stored as %j before such cleaning still signs in', async (email) => {
    await createAccount(site, { email });
    await signIn(email, PASSWORD).expect(200);
  });

  it('signs in with the apostrophe of any keyboard', async () => {
    await createAccount(site, { email: "o'hara@example.com" });
    await signIn('O’Hara@example.com', PASSWORD).expect(200);
  });

  it('with a likely typo is taken, and the page that follows points it out', async () => {
    const client = site.client();
    await client
      .post('/applications')
      .type('form')
      .send(anApplication({ email: 'mara@example.con' }))
      .expect(303);
    expect((await client.get('/')).text).toMatch(
      /Check your email at <strong>mara@example.con<.*Did you mean <strong>mara@example.com</,
    );
  });
});

it('a fourth request for one address, whose mail is withheld, is not told that one was sent', async () => {
  const [client, email] = [site.client(), newEmail()];
  for (const name of ['One', 'Two', 'Three', 'Four']) {
    await client.post('/waitlist').type('form').send({ name, email }).expect(303);
  }
  expect(
    await site.sql(`SELECT FROM outbox WHERE recipient = $1 AND state = 'withheld'`, [email]),
  ).toHaveLength(1);
  const { text } = await client.get('/');
  expect(text).toContain('use the last one that came');
  expect(text).not.toMatch(/We (sent|wrote)/);
});

it.each([
  'https://.',
  'https://.com',
  'https://a..b',
  'http://localhost/menu.pdf',
  'https://https://rosa.example',
])('the website %s is refused', async (website) => {
  expect((await apply({ website }).expect(422)).body).toMatchObject({
    errors: { website: expect.any(String) },
  });
});

describe('a password with accents', () => {
  const [composed, combining] = ['NFC', 'NFD'].map((form) => 'piñata-café-42'.normalize(form)) as [
    string,
    string,
  ];
  const mixed = 'pin\u0303ata-caf\u00e9-42';

  it('signs in from either kind of keyboard', async () => {
    const { email } = await createAccount(site);
    const { token } = await resetLinkFor(site, email);
    await site.post('/auth/reset-password', { token, password: mixed }).expect(200);
    for (const typed of [composed, combining]) await signIn(email, typed).expect(200);
    await signIn(email, 'pinata-cafe-42').expect(422);
  });

  it.each([
    ['composed', composed, [composed, combining]],
    ['combining', combining, [composed, combining]],
    ['mixed', mixed, [mixed]],
  ])('that was hashed as typed, with %s accents, still signs in', async (_, set, spellings) => {
    const { id, email } = await createAccount(site);
    await site.sql('UPDATE accounts SET password_hash = $2 WHERE id = $1', [
      id,
      await hash(Buffer.from(set)),
    ]);
    for (const typed of spellings) await signIn(email, typed).expect(200);
  });

  it('is as long from either', async () => {
    await site.post('/auth/sign-up', { email: newEmail(), password: 'éñü'.normalize('NFD') }).expect(422);
  });
});

describe.each(['?utm_source=x&utm_medium=y', '&utm_source=x', '.', ').'])(
  'a link that ends in %s',
  (suffix) => {
    it('opens, and its page’s button works', async () => {
      const { confirmation, entry, name, plan } = await askToJoin(site);
      expect(
        (
          await site
            .client()
            .get(confirmation.path + suffix)
            .expect(200)
        ).text,
      ).toContain('Confirm my place');
      await site
        .post('/waitlist/confirmation', { token: confirmation.token + suffix, name, plan })
        .expect(200);
      await site
        .client()
        .get(entry.path + suffix)
        .expect(200);

      const { client, path, token, email } = await signUp(site);
      await client.get(path + suffix).expect(200);
      await submit(client, '/auth/confirmation', { token: token + suffix }).expect(200);
      await site
        .client()
        .get((await resetLinkFor(site, email)).path + suffix)
        .expect(200);
    });

    it('unsubscribes in one click', async () => {
      const { email, unsubscribe } = await joinWaitlist(site, { marketingConsent: true });
      await site
        .client()
        .post(unsubscribe.path + suffix)
        .field('List-Unsubscribe', 'One-Click')
        .expect(200);
      expect(await site.sql('SELECT marketing_consent FROM subscribers WHERE email = $1', [email])).toEqual([
        { marketing_consent: false },
      ]);
    });

    it('leads to a page that has no token, and never to another site', async () => {
      expect((await site.client().get(`/faq${suffix}`).redirects(1).expect(200)).text).toContain(
        'Get Started',
      );
      await site.client().get(`//elsewhere${suffix}`).expect(404);
    });
  },
);
