import { describe, expect, it } from '@jest/globals';
import { Pruning } from '../../src/database/pruning.service.js';
import { at, inHours } from '../support/clock.js';
import { CONSENT_LOG } from '../support/database.js';
import { linkIn } from '../support/inbox.js';
import { anApplication, newEmail } from '../support/samples.js';
import { useSite } from '../support/site.js';
import { askToJoin, joinWaitlist, tablesHolding } from '../support/waitlist.js';

const site = useSite();

const entries = (email: string) =>
  site.sql(`SELECT *, ${CONSENT_LOG} FROM subscribers WHERE kind = 'waitlist' AND email = $1`, [email]);
const get = (path: string) => site.client().get(path);
const confirm = (token: string, choices = {}) =>
  site
    .client()
    .post('/waitlist/confirmation')
    .type('form')
    .send({ token, plan: 'quarterly', ...choices });

describe('joining', () => {
  it('stores an unconfirmed entry, and says that nothing is charged', async () => {
    const { email, mail } = await askToJoin(site, { zip: '97214-1234', plan: 'semi-annual' });
    expect(await entries(email)).toMatchObject([
      {
        status: 'unconfirmed',
        name: 'Test Diner',
        zip: '97214-1234',
        preferred_plan: 'semi-annual',
        place: null,
      },
    ]);
    expect(mail.text).toContain('Nothing is charged. We will write when a place opens.');
    expect(mail.headers.has('list')).toBe(false);
  });

  it.each([
    ['name', '<>', 'Name is required'],
    ['email', 'mara@example', 'Please enter a valid email address'],
    ['zip', '9721', 'Please enter a ZIP code like 97214 or 97214-1234'],
    ['zip', 97214, 'Please enter a ZIP code like 97214 or 97214-1234'],
    ['plan', 'weekly', 'Please choose one of the plans'],
  ])('refuses %s %j', async (field, value, message) => {
    const email = newEmail();
    const { body } = (await site.post('/waitlist', { name: 'A', email, [field]: value }).expect(422)) as {
      body: unknown;
    };
    expect(body).toMatchObject({ message, errors: { [field]: message } });
    expect(await entries(email)).toEqual([]);
  });

  it('keeps the text and the plan of a plain post that fails', async () => {
    const form = { name: 'Test Diner', email: 'nope', plan: 'monthly' };
    const { text } = await site.client().post('/waitlist').type('form').send(form).expect(422);
    expect(text).toContain('value="Test Diner"');
    expect(text).toContain('<option value="monthly" selected');
  });

  it('20 times at once, in any letter case, makes one entry and one mail', async () => {
    const email = newEmail();
    const spelled = (index: number) => (index % 2 ? ` ${email.toUpperCase()} ` : email);
    await Promise.all(
      Array.from({ length: 20 }, (_, i) =>
        site.post('/waitlist', { name: 'A', email: spelled(i) }).expect(200),
      ),
    );
    await site.mailSettled();
    expect(await entries(email)).toHaveLength(1);
    expect(site.inbox.all(email)).toHaveLength(1);
  });

  it('takes both spellings of an international domain as one address', async () => {
    for (const email of ['mara@BÜCHER.example', 'mara@xn--bcher-kva.example'])
      await site.post('/waitlist', { name: 'A', email }).expect(200);
    expect(await site.sql(`SELECT email FROM subscribers WHERE email LIKE 'mara@%'`)).toEqual([
      { email: 'mara@bücher.example' },
    ]);
  });

  it('is apart from an application with the same address', async () => {
    const { email, entry } = await joinWaitlist(site);
    await site.post('/applications', anApplication({ email })).expect(200);
    await site.post('/waitlist/entry/erasure', { token: entry.token }).expect(200);
    expect(await site.sql('SELECT kind FROM subscribers WHERE email = $1', [email])).toEqual([
      { kind: 'application' },
    ]);
    await site.inbox.next(email, /your application/);
  });

  it('leaves a linkable name out of the mail, and ignores a forged Host', async () => {
    const email = newEmail();
    await site
      .post('/waitlist', { name: 'Cheap pills at spam.example', email })
      .set('Host', 'forged.example')
      .expect(200);
    const mail = await site.inbox.next(email);
    expect(mail.text + mail.html).not.toMatch(/spam\.example|forged/);
    expect(linkIn(mail, '/waitlist/confirmation').url).toContain(site.url);
  });
});

describe('joining again', () => {
  it('gets the first time’s answer, and a stranger changes nothing on a confirmed entry', async () => {
    const email = newEmail();
    const again = () =>
      site.post('/waitlist', { name: 'Stranger', email, plan: 'monthly', marketingConsent: true });
    const first = await again();
    await joinWaitlist(site, { email });
    const before = await entries(email);

    const later = await again();
    expect([later.status, later.body]).toEqual([first.status, first.body]);
    expect(await entries(email)).toEqual(before);
    await get(linkIn(await site.inbox.next(email, /already on/), '/waitlist/entry').path).expect(200);
  });

  it('sends an unconfirmed address a fresh link, and the first still works', async () => {
    const { email, confirmation } = await askToJoin(site);
    await site.sql(`UPDATE outbox SET created_at = created_at - interval '61 seconds'`);
    await askToJoin(site, { email });
    await confirm(confirmation.token).expect(303);
    expect(await entries(email)).toMatchObject([{ status: 'confirmed' }]);
  });

  it('between the page and its button does not change what is saved', async () => {
    const { email, confirmation } = await askToJoin(site);
    await askToJoin(site, { email, name: 'Stranger', zip: '10001', plan: 'monthly', marketingConsent: true });
    await confirm(confirmation.token, { name: 'Test Diner' }).expect(303);
    expect(await entries(email)).toMatchObject([
      { name: 'Test Diner', zip: '', preferred_plan: 'quarterly', marketing_consent: false, consent_log: [] },
    ]);
  });
});

describe('confirming', () => {
  it('is not done by a scanner’s HEAD and GET', async () => {
    const { email, confirmation } = await askToJoin(site, { plan: 'monthly', marketingConsent: true });
    await site.client().head(confirmation.path).expect(200);
    const { text } = await get(confirmation.path).expect(200).expect('Cache-Control', 'no-store');
    expect(text).toContain('<option value="monthly" selected');
    expect(text).toMatch(/name="marketingConsent" checked/);
    expect(await entries(email)).toMatchObject([{ status: 'unconfirmed' }]);
  });

  it('twice keeps the place and the choices, and leads to the entry', async () => {
    const { email, confirmation } = await joinWaitlist(site);
    const before = await entries(email);
    const pressed = await confirm(confirmation.token, { plan: 'monthly' }).redirects(1);
    expect(pressed.text).toContain('Already confirmed');
    expect((await get(confirmation.path).redirects(1)).text).toContain('Your place in line');
    expect(await entries(email)).toEqual(before);
  });

  it('works for 7 days, while the entry’s own links go on', async () => {
    const { confirmation } = await askToJoin(site);
    const { entry, unsubscribe } = await joinWaitlist(site);
    await at(inHours(7 * 24 - 1), () => get(confirmation.path).expect(200));
    await at(inHours(7 * 24 + 1), async () => {
      expect((await get(confirmation.path).expect(410)).text).toContain('Get a fresh link');
      await confirm(confirmation.token).expect(410);
    });
    await at(inHours(10 * 365 * 24), async () => {
      await get(entry.path).expect(200);
      await get(unsubscribe.path).expect(200);
    });
  });

  it('gives 50 people at once 50 different places', async () => {
    const people = await Promise.all(Array.from({ length: 50 }, () => askToJoin(site)));
    const pages = await Promise.all(
      people.map(({ confirmation }) => confirm(confirmation.token).redirects(1)),
    );
    const places = pages.map(({ text }) => Number(/You&#x27;re number <strong>(\d+)/.exec(text)?.[1]));
    expect(new Set(places.filter((place) => place > 0)).size).toBe(50);
  });
});

describe('a link', () => {
  it('is refused when it is altered, or was made for something else', async () => {
    const [mine, other] = [await joinWaitlist(site), await joinWaitlist(site)];
    const spliced = other.entry.token.slice(0, 36) + mine.entry.token.slice(36);
    for (const token of [spliced, mine.unsubscribe.token, mine.entry.token.slice(0, -1), '']) {
      await get(`/waitlist/entry?token=${token}`).expect(410);
      await get(`/waitlist/entry/data?token=${token}`).expect(410);
      await site.post('/waitlist/entry/erasure', { token }).expect(410).expect('Content-Type', /json/);
    }
  });

  it('is in no log and no table', async () => {
    const { entry, confirmation, unsubscribe } = await joinWaitlist(site);
    for (const { path, token } of [entry, confirmation, unsubscribe]) {
      await get(path);
      await get(path.replace('?', '%3F'));
      expect(site.logs.join()).not.toContain(token.slice(-43));
      expect(await tablesHolding(site, token.slice(-43))).toEqual([]);
    }
  });

  it('outlives its secret while that stays in the list', async () => {
    const { entry } = await joinWaitlist(site);
    await site.restart({ SESSION_SECRET: `a newer secret,${site.environment.SESSION_SECRET}` });
    await get(entry.path).expect(200);
    await site.restart({ SESSION_SECRET: 'a newer secret' });
    await get(entry.path).expect(410);
    await site.restart();
  });
});

describe('a person’s own page', () => {
  it('records each change of consent, and hands over all that is stored', async () => {
    const { email, entry, unsubscribe } = await joinWaitlist(site, { marketingConsent: true, zip: '97214' });
    await site.client().post(unsubscribe.path).expect(200);
    await site
      .post('/waitlist/entry', { token: entry.token, zip: '97214', plan: 'monthly', marketingConsent: true })
      .expect(200);

    const download = await get(`/waitlist/entry/data?token=${entry.token}`).expect(
      'Content-Disposition',
      /attachment/,
    );
    const change = (given: boolean, wording: RegExp) => ({
      given,
      wording: expect.stringMatching(wording),
      at: expect.any(String),
    });
    expect(download.body).toMatchObject({
      email,
      zip: '97214',
      plan: 'monthly',
      consentLog: [change(true, /^Email me/), change(false, /^Unsubscribe/), change(true, /^Email me/)],
      mails: [{ kind: 'waitlist-confirmation' }, { kind: 'waitlist-welcome' }],
    });
  });

  it('keeps the choices when Postgres is down', async () => {
    const { entry } = await joinWaitlist(site);
    await site.database.whileDown(async () => {
      const form = { token: entry.token, plan: 'monthly' };
      const { text } = await site.client().post('/waitlist/entry').type('form').send(form).expect(503);
      expect(text).toContain('<option value="monthly" selected');
    });
  });
});

describe('unsubscribing', () => {
  it('is offered in the headers and the text of mail to a confirmed entry', async () => {
    const { welcome, unsubscribe } = await joinWaitlist(site);
    const lines = welcome.headerLines.map(({ line }) => line);
    expect(lines).toContain(`List-Unsubscribe: <${unsubscribe.url}>`);
    expect(lines).toContain('List-Unsubscribe-Post: List-Unsubscribe=One-Click');
    for (const part of [welcome.text, welcome.html]) {
      expect(part).toContain(unsubscribe.url);
      expect(part).toContain('123 Example Street');
    }
  });

  it.each(['URL-encoded', 'multipart'])(
    'takes one %s post from a mail provider, repeatably',
    async (kind) => {
      const { email, unsubscribe } = await joinWaitlist(site, { marketingConsent: true });
      await get(unsubscribe.path).expect(200);
      const [before] = await entries(email);
      expect(before).toMatchObject({ marketing_consent: true });

      for (let times = 0; times < 25; times++) {
        const post = site.client('198.19.0.1').post(unsubscribe.path).set('Origin', 'https://mail.example');
        await (
          kind === 'multipart'
            ? post.field('List-Unsubscribe', 'One-Click')
            : post.send('List-Unsubscribe=One-Click')
        ).expect(200);
      }
      expect(await entries(email)).toMatchObject([
        { marketing_consent: false, place: before?.place, consent_log: [{ given: true }, { given: false }] },
      ]);
    },
  );
});

it('deletes an entry that was never confirmed 30 days after its last link', async () => {
  const [stale, recent, confirmed] = [await askToJoin(site), await askToJoin(site), await joinWaitlist(site)];
  const age = (days: number, ...emails: string[]) =>
    site.sql(
      `UPDATE subscribers SET link_sent_at = now() - make_interval(days => $1) WHERE email = ANY($2)`,
      [days, emails],
    );
  await age(31, stale.email, confirmed.email);
  await age(29, recent.email);
  await site.app.get(Pruning).run();

  expect(await tablesHolding(site, stale.email)).toEqual([]);
  for (const { email } of [recent, confirmed])
    expect(await tablesHolding(site, email)).toEqual(['outbox', 'people', 'subscribers']);
});
