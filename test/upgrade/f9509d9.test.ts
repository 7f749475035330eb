// Uses only released routes and visible text. The tests share one site, and follow its club from March into April.
import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { submit } from '../support/accounts.js';
import { booksCsv } from '../support/books.js';
import { eventually } from '../support/eventually.js';
import { linkIn } from '../support/inbox.js';
import { movableClock } from '../support/movable-clock.js';
import { monthsLeft, PACKAGE } from '../support/shipments.js';
import { useSite } from '../support/site.js';
import { startStripe, type StandIn } from '../support/stripe/server.js';
import { checkWhatBothReleasesHad, payAtCheckout } from './both-releases.js';
import { mainText, peopleOn } from './page-text.js';
import { readDump } from './restore.js';
import { loadAccount } from './stripe-account.js';

const { released, restore, sentences, sampleMail } = readDump('f9509d9');
const { club, cookies, mail } = released;

const clock = movableClock();
clock.moveTo(club.now);
const env = { ...clock.env, SESSION_SECRET: released.secret };
let stripe: StandIn;
beforeAll(async () => {
  stripe = await startStripe(clock);
  loadAccount(stripe.test, club.stripe);
  stripe.webhooks.take();
  Object.assign(env, stripe.env);
});
const site = useSite(env, restore);
afterAll(() => stripe.stop().then(clock.remove));

const address = (name: string) => `${name}@example.org`;
const desk = () => site.client().set('Cookie', cookies.operator);
const textAt = async (path: string, client = desk()) => mainText((await client.get(path).expect(200)).text);
const pageOf = (name: string) => club.people[name] ?? '';
const packagesTo = (name: string, month: string) =>
  site.inbox.all(address(name)).filter(({ subject }) => PACKAGE.test(subject) && subject.includes(month));

async function expectMonths(expected: Record<string, number>) {
  const found: Record<string, number | undefined> = {};
  for (const name of Object.keys(expected))
    found[name] = await monthsLeft(site, { id: pageOf(name).slice(-36) });
  expect(found).toEqual(expected);
}

describe('mail that was waiting', () => {
  it('leaves once under its own Message-ID, and no other mail leaves', async () => {
    await site.sql(`UPDATE outbox SET due_at = now() WHERE state = 'waiting'`);
    await site.mailSettled();
    const sent = site.inbox.offered.map(({ recipient, messageId }) => `${recipient} ${messageId}`);
    expect(sent.sort()).toEqual(mail.waiting.map((one) => `${one.recipient} ${one.messageId}`).sort());
  });

  it.each([
    ['last', PACKAGE, /NOODLE-1002/],
    ['monthly', /new card/, /BISTRO-1007/],
    ['welcomed', /^Welcome/, /Paid months: 2/],
    ['welcomed', /paused/, /\/membership\?token=/],
    ['asked.late', /invited/, /\/membership\/plans\?token=/],
    ['asked', /still open/, /\/membership\/plans\?token=/],
    ['quarterly', /cards$/, /\/cards\/wallet\?token=/],
    ['leaving', /membership/, /\/membership\S*\?token=/],
    ['paused', /./, /\/my-data\/choices\?token=/],
    ['warden', /not ready/, /\/admin\/shipments\/2031-03/],
    ['warden', /6 packages made/, /\/admin\/shipments\/2031-03/],
  ])('to %s, with a subject like %s, says what it was to say', async (name, subject, words) => {
    expect((await site.inbox.next(address(name), subject)).text).toMatch(words);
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
    expect(peopleOn((await desk().get(`/admin/${list}`).expect(200)).text)).toEqual(people);
  });

  it.each([
    ['a ledger', pageOf('paused'), ['Paused', 'Miscounted', '$57']],
    ['a package', pageOf('cash'), ['March 2031', 'Noodle Cart', 'Cash at the market']],
    ['the partners', '/admin/partners', ['Noodle Cart', 'Bistro Zoë', 'Corner Bakery']],
    ['a closed partner', club.partners.closed, ['Shut Diner', 'Closed']],
    ['a partner’s statement', `${club.partners.bistro}/statement`, ['March 2031', '$105']],
    ['the shipment that left', '/admin/shipments/2031-03', ['Noodle Cart', 'Bistro Zoë', 'Corner Bakery']],
    ['an import', club.imported, ['market.csv', '13']],
    [
      'Activity',
      '/admin/activity',
      ['Replaced a card', 'Took back 1 paid month', 'March 2031', 'market.csv'],
    ],
  ])('shows %s', async (_, path, phrases) => {
    const text = await textAt(path);
    for (const phrase of phrases) expect(text).toContain(phrase);
  });

  it('keeps an import’s faulty row, and a partner’s photo', async () => {
    await desk()
      .get(`${club.imported}/faults.csv`)
      .expect(200, /"No Address","nowhere"/);
    const [photo = ''] = /\/[\w/-]*photo[\w/.-]+/.exec((await site.client().get('/partners')).text) ?? [];
    await site
      .client()
      .get(photo)
      .expect(200)
      .expect('Content-Type', /^image/);
  });

  it('counts the same months, also after comparing them with Stripe', async () => {
    await submit(desk(), '/admin/payments/reconciliation', {}).expect(200);
    await eventually(async () =>
      expect(await site.sql('SELECT type FROM stripe_tasks WHERE done_at IS NULL')).toEqual([]),
    );
    await expectMonths({ cash: 2, last: 0, paused: 2, joiner: 3, welcomed: 2 });
    await expectMonths({ quarterly: 2, monthly: 0, resting: 6, leaving: 0, refunded: 0 });
  });
});

describe('what people hold still works:', () => {
  it.each([
    ['a wallet', club.links.wallet, ['NOODLE-1001', 'BISTRO-1001', 'Corner Bakery']],
    ['a card', `/cards/card?token=${club.links.cards.bistro ?? ''}`, ['BISTRO-1001', '01001', 'card/1001']],
    ['a used card', `/cards/card?token=${club.links.cards.bakery ?? ''}`, ['Corner Bakery', 'Used']],
    ['a gift', club.links.gift, ['NOODLE-1001']],
    ['a membership', `/membership?token=${club.links.membership}`, ['Quarterly', 'April 15']],
  ])('the link to %s', async (_, path, phrases) => {
    const { text } = await site.client().get(path).expect(200);
    for (const phrase of phrases) expect(text).toContain(phrase);
  });

  it('an invitation, which leads to paying', async () => {
    const form = { token: club.links.plans, plan: 'monthly' };
    await site.post('/membership/checkout', form).expect(200, new RegExp(`"location":"${stripe.url}`));
  });
});

it('a partner with club-made codes is taken to keep a sheet, for when it gets a counter', async () => {
  expect(await site.sql('SELECT name FROM partners WHERE keeps_sheet')).toEqual([
    { name: expect.stringMatching(/bake/i) },
  ]);
});

checkWhatBothReleasesHad(site, released, sampleMail);

it('a code that was sent cannot be added again', async () => {
  await submit(desk(), `${club.partners.noodles}/cards`, { codes: 'NOODLE-1001\nNOODLE-2001', value: '12' });
  const counts = await site.sql('SELECT count(*)::int FROM card_codes WHERE partner_id = $1', [
    club.partners.noodles.slice(-36),
  ]);
  expect(counts).toEqual([{ count: 21 }]);
});

it('April’s shipment leaves by itself, with fresh codes, to those who have paid and are not paused', async () => {
  stripe.webhooks.url = `${site.url}/webhooks/stripe`;
  clock.moveTo('2031-04-02T21:00Z');
  stripe.catchUp();
  await stripe.webhooks.deliver();
  await eventually(() => expectMonths({ monthly: 1 }));

  clock.moveTo('2031-04-15T15:00:30Z');
  await site.restart();
  const due = ['cash', 'quarterly', 'monthly', 'joiner'];
  await eventually(
    () => expect(due.filter((name) => packagesTo(name, 'April').length > 0)).toEqual(due),
    60_000,
  );
  await site.mailSettled();

  const names = Object.keys(club.people);
  const codes = names.flatMap((name) =>
    packagesTo(name, 'April').map(({ text }) => /NOODLE-\d+/.exec(text)?.[0]),
  );
  expect(codes.sort()).toEqual(['NOODLE-1007', 'NOODLE-1008', 'NOODLE-1009', 'NOODLE-1010']);
  expect(names.filter((name) => packagesTo(name, 'March').length > 0)).toEqual(['last']);
  await expectMonths({
    cash: 1,
    last: 0,
    paused: 2,
    joiner: 2,
    quarterly: 1,
    monthly: 0,
    resting: 6,
    leaving: 0,
  });
});

describe('after April’s shipment', () => {
  it('the link from March opens a wallet with both months’ cards', async () => {
    const [april = ''] = /NOODLE-\d+/.exec(packagesTo('cash', 'April')[0]?.text ?? '') ?? [];
    const { text } = await site.client().get(club.links.wallet).expect(200);
    expect(text.match(/NOODLE-\d+/g)).toEqual(expect.arrayContaining(['NOODLE-1001', april]));
  });

  it('the books have the renewal, and what the four packages earned', async () => {
    // Three packages of a $57 quarter, and one of the month that was renewed.
    expect((await booksCsv({ get: (path) => desk().get(path) }))['2031-04']).toMatchObject({
      Received: 25,
      Earned: 3 * 19 + 25,
    });
  });

  it('a new counter takes a card that the release made, up to its value', async () => {
    await submit(desk(), `${club.partners.bakery}/counter-invitation`, { email: address('till') }).expect(
      200,
    );
    const { token } = linkIn(await site.inbox.next(address('till')), '/counter/invitation');
    const phone = site.client();
    await phone.post('/counter/invitation').send({ token }).expect(303);
    const { text } = await site.client().get(`/cards/card?token=${club.links.cards.bakery ?? ''}`);
    const code = /"code":"([^"]+)"/.exec(text)?.[1];
    const take = (amount: string) =>
      submit(phone, '/counter/redemptions', { code, amount, key: randomUUID() });
    await take('4').expect(200);
    await take('6.01')
      .expect(/\$6\b/)
      .expect(({ status }) => expect(status).toBeGreaterThan(400));
    await take('6').expect(200);
  });

  it('a member skips May by the release’s link', async () => {
    await site.post('/membership/skip', { token: club.links.membership, month: '2031-05' }).expect(200);
    expect(await textAt(`/membership?token=${club.links.membership}`, site.client())).toContain('June 15');
  });

  it('the release’s invitation is paid for, and makes a member', async () => {
    await payAtCheckout(site, stripe, club.links.plans, 'quarterly');
    await eventually(() => expectMonths({ asked: 3 }));
  });
});
