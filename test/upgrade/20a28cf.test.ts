// Uses only released routes and visible text. The tests share one site, and those that only read come first.
import { describe, expect, it } from '@jest/globals';
import { roleOf, submit } from '../support/accounts.js';
import { booksCsv } from '../support/books.js';
import { personOf } from '../support/desk.js';
import { dumpOf, secretsIn } from '../support/dump.js';
import { eventually } from '../support/eventually.js';
import { movableClock } from '../support/movable-clock.js';
import { monthsLeft, PACKAGE, thisShipment } from '../support/shipments.js';
import { useSite } from '../support/site.js';
import { startStripe } from '../support/stripe/server.js';
import { checkWhatBothReleasesHad, payAtCheckout } from './both-releases.js';
import { mainText, peopleOn } from './page-text.js';
import { readDump } from './restore.js';

const { released, restore, sentences, sampleMail } = readDump('20a28cf');
const { applications, cookies, entries, letters, mail } = released;
const site = useSite({ SESSION_SECRET: released.secret }, restore);

const holding = (cookie: string) => site.client().set('Cookie', cookie);
const desk = () => holding(cookies.operator);
const textAt = async (path: string, client = desk()) => mainText((await client.get(path).expect(200)).text);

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

checkWhatBothReleasesHad(site, released, sampleMail);

describe('an operator can go on to', () => {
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

it('the club takes up what that release lacked: a partner, a paying member, a shipment and the books', async () => {
  const post = async (path: string, form: object = {}) =>
    (await submit(desk(), path, form).expect(200)).body as { location: string };
  const { location: partner } = await post('/admin/partners', { name: 'First Cart', category: 'carts' });
  await post(`${partner}/cards`, {
    codes: 'FIRST-1001\nFIRST-1002',
    value: '12',
    cost: '7',
    payable: 'sent',
  });
  const member = await personOf(site, 'everything@example.org');
  await post(`${member.path}/months`, { months: 3, amount: '57', reason: 'Cash' });
  const shipment = thisShipment(site);
  await post(shipment, { partners: [partner.slice(-36)] });
  await post(`${shipment}/dispatch`);

  expect((await site.inbox.next('everything@example.org', PACKAGE)).text).toContain('FIRST-1001');
  await holding(cookies.member)
    .get('/account/cards')
    .expect(200, /FIRST-1001/);
  expect((await booksCsv({ get: (path) => desk().get(path) }))[shipment.slice(-7)]).toMatchObject({
    Received: 57,
    Earned: 19,
    Prepaid: 38,
    'Card cost': 7,
  });
});

it('someone whom that release invited pays by card from their old link, and is renewed', async () => {
  const clock = movableClock();
  const stripe = await startStripe(clock);
  try {
    await site.restart({ ...clock.env, ...stripe.env });
    stripe.webhooks.url = `${site.url}/webhooks/stripe`;
    const { text } = await site.client().get(`/waitlist/entry?token=${entries.invited.entry}`).expect(200);
    const token = /\/membership\/plans\?token=([\w.-]+)/.exec(text)?.[1];
    await payAtCheckout(site, stripe, token, 'monthly');
    const member = await personOf(site, 'invited@example.org');
    await eventually(async () => expect(await monthsLeft(site, member)).toBe(1));

    clock.moveTo(new Date(clock.now().getTime() + 32 * 86_400_000).toISOString());
    stripe.catchUp();
    await stripe.webhooks.deliver();
    await eventually(async () =>
      expect(await site.sql(`SELECT cents FROM ledger WHERE kind = 'payment'`)).toEqual([
        { cents: 2500 },
        { cents: 2500 },
      ]),
    );
  } finally {
    await site.restart({}, { worker: false });
    await stripe.stop().then(clock.remove);
  }
});
