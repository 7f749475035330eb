import { beforeAll, expect, it } from '@jest/globals';
import { figureKeys, figureName } from '../../../src/club/books.js';
import { portlandInstant } from '../../../src/club/calendar.js';
import type { PageProps } from '../../../views/pages/index.js';
import {
  booksCsv,
  csvAt,
  feesFetched,
  newPerson,
  paymentsAt,
  rowsBehind,
  setOpening,
} from '../../support/books.js';
import { addPartner } from '../../support/partners.js';
import { usePayingClub } from '../../support/paying.js';
import { pick, sendNow, thisShipment } from '../../support/shipments.js';

const club = usePayingClub();
const { site, desk, stripe } = club;

/*
 * A small club's first two months, worked out on paper. Stripe keeps 2.9% and 30 cents, and $15 for a dispute.
 *
 * March                                               Received   Fee   Earned on the 15th
 *   Ann, 3 months by card                                57.00  1.95    19.00
 *   Bo, 1 month by card, at half price                   12.50  0.66    12.50
 *   Cy, 3 months in cash                                 50.00          16.67
 *   Di, 1 month given                                                    0
 *   Eve, moved in with 2 months, worth 30.00                            15.00
 *   Ten noodle cards are bought at 5.00, and a pie card costs 4.00 when it is sent. Five of each are sent: 45.00.
 *   The pie shop is paid 15.00 of its 20.00.
 *
 * April                                     Received   Refunded   Fee   Earned
 *   Bo renews, still at half price             12.50             0.66
 *   Ann gets 10.00 back, of her 38.00                     10.00
 *   Eve is erased, with a month left                                     15.00
 *   Packages: Ann 14.00, Bo 12.50, Cy 16.67                              43.17     and their cards cost 27.00
 *   Bo disputes April's payment, and wins                 12.50  15.00  −12.50
 *   Cy gives up his last month of 16.66, for              10.00           6.66
 */
const MARCH = {
  Opening: 30,
  Received: 119.5,
  Refunded: 0,
  Fees: 2.61,
  Earned: 63.17,
  'Card cost': 45,
  Margin: 15.56,
  Prepaid: 86.33,
  Stock: 25,
  'Owed to partners': 5,
};
const APRIL = {
  Opening: 0,
  Received: 12.5,
  Refunded: 32.5,
  Fees: 15.66,
  Earned: 52.33,
  'Card cost': 27,
  Margin: 9.67,
  Prepaid: 14,
  Stock: 10,
  'Owed to partners': 17,
};
const PAPER = { '2031-03': MARCH, '2031-04': APRIL };

const FORMULA = '=HYPERLINK("https://example.com")';
let eve: { email: string };
let marchAtItsEnd: object;

async function goTo(day: string) {
  club.clock.moveTo(portlandInstant(`2031-${day}T18:00`));
  await club.settle();
  await feesFetched(site);
}

beforeAll(async () => {
  const partners = [await addPartner(site, { name: 'Noodles' }), await addPartner(site, { name: 'Pies' })];
  const [noodles, pies] = partners.map(({ path }) => path);
  await desk
    .post(`${noodles}/club-codes`, { count: 10, value: '12', cost: '5', payable: 'bought' })
    .expect(200);
  await desk.post(`${pies}/club-codes`, { count: 10, value: '12', cost: '4', payable: 'sent' }).expect(200);
  const ship = async () => {
    await pick(desk, thisShipment(site), partners);
    await sendNow(site, desk);
  };

  const ann = await club.subscriber('quarterly');
  const bo = await club.subscriber('monthly', 50);
  const [cy, di, moved] = [
    await newPerson(site, FORMULA),
    await newPerson(site),
    await newPerson(site, 'Eve'),
  ];
  eve = moved;
  await desk.post(`${cy.path}/months`, { months: 3, amount: '50', reason: 'Cash' }).expect(200);
  await desk.post(`${di.path}/months`, { months: 1, reason: 'A prize' }).expect(200);
  await setOpening(site, moved, 2, 3000);
  await goTo('03-15');
  await ship();
  await desk.post(`${pies}/payouts`, { amount: '15' }).expect(200);
  await goTo('03-31');
  marchAtItsEnd = await booksCsv(desk);

  await goTo('04-05');
  for (const charge of ann.charges()) stripe.test.refund(charge, 1000);
  await desk.post(`${moved.path}/erasure`).expect(200);
  await goTo('04-15');
  await ship();
  for (const charge of bo.charges().slice(1)) stripe.test.dispute(charge, 'lost');
  await desk.post(`${cy.path}/months`, { months: -1, amount: '10', reason: 'Moving away' }).expect(200);
  await goTo('04-30');
}, 120_000);

it('a small club’s two months are what they come to on paper, and March stays as it ended', async () => {
  expect(marchAtItsEnd).toEqual({ '2031-03': MARCH });
  expect(await booksCsv(desk)).toEqual(PAPER);
  const { text } = await desk.get('/admin/books.csv');
  expect(text.split('\r\n')[1]).toBe('"2031-03",30,119.5,0,2.61,63.17,45,15.56,86.33,25,5');
});

it('every figure leads to rows that add up to it', async () => {
  for (const [month, paper] of Object.entries(PAPER)) {
    const sums: Record<string, number> = {};
    for (const figure of figureKeys) {
      const rows = await rowsBehind(desk, month, figure);
      sums[figureName(figure)] = rows.reduce((sum, { cents }) => sum + (cents ?? NaN), 0) / 100;
    }
    expect(sums).toEqual(paper);
  }
});

it('the overview agrees with the books', async () => {
  const { books } = await desk.props<PageProps<'admin/overview/overview'>>('/admin');
  expect(books).toMatchObject({ received: { cents: 1250 }, earned: { cents: 5233 } });
});

it('Payments lists all money in and back, with its fee and its person', async () => {
  const rows = await paymentsAt(desk);
  expect(rows.map(({ what, cents, feeCents }) => [what, cents, feeCents]).sort()).toEqual([
    ['Lost dispute (test mode)', -1250, undefined],
    ['Payment by card (test mode)', 1250, 66],
    ['Payment by card (test mode)', 1250, 66],
    ['Payment by card (test mode)', 5700, 195],
    ['Payment by hand', 5000, undefined],
    ['Refund by card (test mode)', -1000, undefined],
    ['Refund by hand', -1000, undefined],
  ]);
  for (const { who } of rows) await desk.get(who.href ?? 'nowhere').expect(200);
});

it('the accountant’s lines add up to the same, keep text as text, and name nobody who was erased', async () => {
  const lines = await csvAt(desk, '/admin/books/lines.csv?from=2031-04&to=2031-04');
  const sumOf = (name: string) =>
    lines.reduce((sum, line) => sum + Math.round(100 * Number(line[name])), 0) / 100;
  expect(Object.fromEntries(Object.keys(APRIL).map((name) => [name, sumOf(name)]))).toEqual({
    ...APRIL,
    // The three balances are given as their changes.
    Prepaid: -72.33,
    Stock: -15,
    'Owed to partners': 12,
  });
  expect(lines.map(({ Who }) => Who)).toContain(`'${FORMULA}`);
  expect(lines.find(({ What }) => What?.includes('erasure'))).toMatchObject({
    Who: '',
    Email: '',
    Earned: '15',
  });

  const { text } = await desk.get('/admin/books/lines.csv').expect(200);
  expect(text).toContain('"Months brought in"');
  expect(text).not.toMatch(new RegExp(`Eve|${eve.email}|'-`));
});
