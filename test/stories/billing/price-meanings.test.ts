import { afterEach, describe, expect, it } from '@jest/globals';
import { DataSource } from 'typeorm';
import { Portal } from '../../../src/memberships/stripe/portal.service.js';
import { Person } from '../../../src/people/person.entity.js';
import type { AskedPrice } from '../../../views/components/desk/memberships/price-question.js';
import type { Review } from '../../../views/components/desk/memberships/reviews.js';
import { personOf } from '../../support/desk.js';
import { membershipAt, monthsOf, questionsAt } from '../../support/members.js';
import { DAY_MS, usePayingClub } from '../../support/paying.js';
import { newEmail } from '../../support/samples.js';
import type { Price } from '../../support/stripe/records.js';

const club = usePayingClub();
const { site, desk, stripe } = club;

afterEach(() => {
  for (const subscription of stripe.test.subscriptions) stripe.test.cancel(subscription);
});

/** Someone whom the owner subscribed in Stripe's dashboard. */
async function addedAtStripe(price: Price) {
  const email = newEmail();
  const subscription = stripe.test.subscribe(stripe.test.addCustomer(email), price);
  await club.settle();
  return { ...(await personOf(site, email)), subscription };
}

async function daysPass(days: number) {
  club.clock.moveBy(days * DAY_MS);
  await club.settle();
}

const monthsOfAll = (...people: { path: string }[]) => Promise.all(people.map((one) => monthsOf(desk, one)));
const unsettled = () => site.sql('SELECT problem FROM payment_reviews WHERE settled_at IS NULL');

async function theQuestion() {
  const questions = await questionsAt(desk);
  expect(questions).toHaveLength(1);
  const [question] = questions as [AskedPrice];
  return { ...question, path: `/admin/payments/prices/${question.id}` };
}

async function answer(path: string, plan: string) {
  await desk.post(path, { plan }).expect(200);
  await club.worked();
}

describe('a price that is no plan’s', () => {
  it('is asked about once, and the answer credits all that waited but an invoice settled by hand', async () => {
    const price = stripe.test.addPrice(1900, 1);
    const [first, second] = [await addedAtStripe(price), await addedAtStripe(price)];
    await daysPass(31);
    const question = await theQuestion();
    expect(question).toMatchObject({ terms: '$19 every month', subscribers: 2, invoices: 4 });
    expect((await desk.get('/admin')).text).toContain('1 payment needs your judgment');

    const { reviews } = await desk.props<{ reviews: Review[] }>(question.path);
    const [byHand, tooLate] = reviews.filter(({ personId }) => personId === first.id);
    await desk.post(`/admin/payments/${byHand?.id ?? ''}/settlement`, { months: 5 }).expect(200);
    await answer(question.path, 'monthly');
    expect(await monthsOfAll(first, second)).toEqual([6, 2]);

    await desk.post(`/admin/payments/${tooLate?.id ?? ''}/settlement`, { months: 1 }).expect(409);
    await desk.post(question.path, { plan: 'monthly' }).expect(409);
    const third = await addedAtStripe(price);
    await daysPass(31);
    await club.reconcile();
    expect(await monthsOfAll(first, second, third)).toEqual([7, 3, 2]);
    expect([await questionsAt(desk), await unsettled()]).toEqual([[], []]);
    expect((await membershipAt(desk, third)).summary).toMatchObject({
      plan: 'Monthly Discovery',
      price: '$19 every month',
    });
  });

  it('adds nothing if it is not for a membership, until that answer is corrected', async () => {
    const sponsor = await addedAtStripe(stripe.test.addPrice(4000, 2));
    const { path, seen } = await theQuestion();
    await desk.post(path, {}).expect(422);
    await desk.post(path, { plan: 'weekly' }).expect(422);
    await answer(path, '-none');
    await daysPass(62);
    expect([await monthsOf(desk, sponsor), await questionsAt(desk), await unsettled()]).toEqual([
      undefined,
      [],
      [],
    ]);

    await desk.post(path, { plan: 'quarterly', seen }).expect(409);
    await answer(path, 'quarterly');
    expect(await monthsOf(desk, sponsor)).toBe(4);
    await expect(site.sql('UPDATE price_meanings SET months = 9')).rejects.toThrow('append-only');
  });

  it('leaves no month of a payment that went back while it waited', async () => {
    const member = await addedAtStripe(stripe.test.addPrice(5000, 3));
    for (const charge of stripe.test.charges.slice(-1)) stripe.test.refund(charge);
    await club.settle();
    await answer((await theQuestion()).path, 'quarterly');
    expect([await monthsOf(desk, member), await unsettled()]).toEqual([0, []]);
  });

  it('needs no answer once a plan has its amount and length', async () => {
    const member = await addedAtStripe(stripe.test.addPrice(16_000, 12, { isInYears: true }));
    expect((await theQuestion()).terms).toBe('$160 every year');
    await desk.post('/admin/plans', { name: 'A Year', months: 12, price: '160' }).expect(200);
    await club.seeToPrices();
    await club.worked();
    expect([await monthsOf(desk, member), await questionsAt(desk), await unsettled()]).toEqual([12, [], []]);
    await desk.post('/admin/plans/a-year/retirement').expect(200);
  });
});

it('after a rise and a new yearly plan, old, new and dashboard-made subscribers each get every month', async () => {
  const old = await club.subscriber('monthly');
  const oldByOwner = await addedAtStripe(stripe.test.addPrice(2500, 1));
  await desk.post('/admin/plans/monthly', { price: '26' }).expect(200);
  await desk.post('/admin/plans', { name: 'Yearly', months: 12, price: '168' }).expect(200);
  const [fresh, yearly] = [await club.subscriber('monthly'), await club.subscriber('yearly')];
  const byOwner = [
    await addedAtStripe(stripe.test.addPrice(2500, 1)),
    await addedAtStripe(stripe.test.addPrice(2600, 1)),
    await addedAtStripe(stripe.test.addPrice(16_800, 12, { isInYears: true })),
  ];
  await daysPass(370);
  await club.reconcile();

  expect(await monthsOfAll(old, oldByOwner, fresh, yearly, ...byOwner)).toEqual([13, 13, 13, 24, 13, 13, 24]);
  expect([old, fresh, yearly].map(({ charges }) => charges().at(-1)?.invoice.cents)).toEqual([
    2500, 2600, 16_800,
  ]);
  expect([await questionsAt(desk), await unsettled()]).toEqual([[], []]);
});

it('the portal offers today’s plans under today’s names, and a retired plan’s subscriber goes on', async () => {
  const member = await club.subscriber('quarterly');
  await club.subscriber('semi-annual');
  await desk.post('/admin/plans/quarterly/retirement').expect(200);
  await desk.post('/admin/plans/semi-annual', { name: 'Half a Year' }).expect(200);
  await site.app
    .get(Portal)
    .open(await site.app.get(DataSource).manager.findOneByOrFail(Person, { id: member.id }));
  const offered = stripe.test.portalSessions.at(-1)?.configuration.prices ?? [];
  expect(offered.map(({ months }) => months)).not.toContain(3);
  expect(offered.find(({ months }) => months === 6)?.productName).toBe('Cart & Table: Half a Year');

  await daysPass(93);
  expect((await membershipAt(desk, member)).summary).toMatchObject({
    plan: 'Quarterly Discovery',
    monthsLeft: 6,
  });
});
