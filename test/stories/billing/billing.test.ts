import { afterEach, describe, expect, it } from '@jest/globals';
import { examineStripe } from '../../../src/cli/doctor/stripe.js';
import { Settings } from '../../../src/config/settings.js';
import { Schedules } from '../../../src/jobs/schedules.service.js';
import { personOf } from '../../support/desk.js';
import { eventually } from '../../support/eventually.js';
import {
  cashMember,
  membershipAt,
  monthsOf,
  questionsAt,
  reviewsOf,
  sendPackages,
} from '../../support/members.js';
import { DAY_MS, usePayingClub } from '../../support/paying.js';
import { newEmail } from '../../support/samples.js';
import { GOOD_CARD } from '../../support/stripe/pages.js';
import { LIVE_KEY } from '../../support/stripe/server.js';
import { tablesHolding } from '../../support/waitlist.js';

const club = usePayingClub();
const { site, desk, stripe } = club;

// So that one test's subscribers do not renew in the next.
afterEach(() => {
  for (const subscription of stripe.test.subscriptions) stripe.test.cancel(subscription);
  stripe.webhooks.take();
});

async function daysPass(days: number) {
  club.clock.moveBy(days * DAY_MS);
  await club.settle();
}

function last<Row>(rows: Row[]) {
  const row = rows.at(-1);
  if (!row) throw new Error('There is none');
  return row;
}

const standingOf = async (person: { path: string }) => (await membershipAt(desk, person)).standing;
const problemsOf = async (person: { id: string | null }) =>
  (await reviewsOf(desk, person)).map(({ problem }) => problem);

describe('paid invoices', () => {
  it('add the plan’s months whatever the coupon, at each renewal too', async () => {
    const [half, free] = [await club.subscriber('semi-annual', 50), await club.subscriber('monthly', 100)];
    await daysPass(32);
    expect([await monthsOf(desk, half), await monthsOf(desk, free)]).toEqual([6, 2]);
    expect((await membershipAt(desk, half)).ledger).toMatchObject([{ amount: '$45', months: 6 }]);
  });

  it('add up over a change of plan, but one with prorations is left to the operator', async () => {
    const member = await club.subscriber('monthly');
    stripe.test.changePlan(member.subscription, stripe.test.addPrice(9000, 6));
    await club.settle();
    expect((await membershipAt(desk, member)).summary).toMatchObject({
      monthsLeft: 7,
      plan: 'Semi-Annual Discovery',
    });

    stripe.test.changePlan(member.subscription, stripe.test.addPrice(5700, 3), { prorate: true });
    await club.settle();
    const review = last(await reviewsOf(desk, member));
    expect([review.problem, await monthsOf(desk, member)]).toEqual(['proration', 7]);
    await desk.post(`/admin/payments/${review.id}/settlement`, { months: 3 }).expect(200);
    await desk.post(`/admin/payments/${review.id}/settlement`, { months: 3 }).expect(409);
    await club.reconcile();
    expect([await problemsOf(member), await monthsOf(desk, member)]).toEqual([[], 10]);
  });

  it('are the only source: a failing card adds nothing until it is mended', async () => {
    const member = await club.subscriber('monthly');
    stripe.test.setCard(member.customer, false);
    await daysPass(32);
    expect(await membershipAt(desk, member)).toMatchObject({
      standing: 'failing',
      summary: { monthsLeft: 1 },
    });
    stripe.test.setCard(member.customer, true);
    await club.settle();
    expect(await membershipAt(desk, member)).toMatchObject({
      standing: 'member',
      summary: { monthsLeft: 2 },
    });
  });

  it('outlast a cancellation, after which one can join again', async () => {
    const member = await club.subscriber('monthly');
    stripe.test.update(member.subscription, { cancelAtPeriodEnd: true });
    await club.settle();
    const { summary } = await membershipAt(desk, member);
    expect([summary?.renewsOn, summary?.endsOn]).toEqual([undefined, expect.any(String)]);
    await daysPass(32);
    expect(await sendPackages(site, member)).toEqual([member.id]);
    expect(await standingOf(member)).toBe('ended');

    await club.postAtStripe(await club.checkout(member), { card: GOOD_CARD }).expect(303);
    await club.settle();
    expect(await monthsOf(desk, member)).toBe(3);
  });
});

describe('money that goes back', () => {
  it('in full takes back that payment’s unused months, and no others', async () => {
    const member = await club.subscriber('quarterly');
    await desk.post(`${member.path}/months`, { months: 4, reason: 'Gift' }).expect(200);
    await sendPackages(site, member);
    const refund = stripe.test.refund(last(member.charges()));
    await club.settle();
    expect([await monthsOf(desk, member), await problemsOf(member)]).toEqual([4, ['refund-of-used']]);
    stripe.test.failRefund(refund);
    await club.settle();
    expect(await problemsOf(member)).toContain('refund-undone');
  });

  it('in part is listed, until the rest follows', async () => {
    const member = await club.subscriber('quarterly');
    stripe.test.refund(last(member.charges()), 1900);
    await club.settle();
    expect([await monthsOf(desk, member), await reviewsOf(desk, member)]).toMatchObject([
      3,
      [{ problem: 'part-refund', amount: '$19' }],
    ]);
    stripe.test.refund(last(member.charges()));
    await club.settle();
    expect([await monthsOf(desk, member), await problemsOf(member)]).toEqual([0, []]);
  });

  it('by a dispute counts only once it is lost', async () => {
    const member = await club.subscriber('quarterly');
    stripe.test.dispute(last(member.charges()), 'needs_response');
    await club.settle();
    expect(await monthsOf(desk, member)).toBe(3);
    stripe.test.dispute(last(member.charges()), 'lost');
    await club.settle();
    expect((await membershipAt(desk, member)).ledger[0]).toMatchObject({ months: -3, balance: 0 });
  });
});

describe('a pause', () => {
  async function cashMemberAtCheckout() {
    const member = await club.invited();
    await desk.post(`${member.path}/months`, { months: 2, reason: 'Paid in cash' }).expect(200);
    return { member, url: await club.checkout(member) };
  }

  it('made here charges nothing, and the next bill comes when the waiting months run out', async () => {
    const member = await club.subscriber('quarterly');
    await sendPackages(site, member);
    await site.post('/membership/pause', { token: member.page.token }).expect(200);
    await club.settle();
    await daysPass(100);
    expect([member.charges().length, await sendPackages(site, member), await monthsOf(desk, member)]).toEqual(
      [1, [], 2],
    );

    await site.post('/membership/resumption', { token: member.page.token }).expect(200);
    await club.settle();
    expect((await membershipAt(desk, member)).summary?.renewsOn).toMatch(/ 16, /);
    expect([member.charges().length, await problemsOf(member)]).toEqual([1, []]);
    await daysPass(64);
    expect([member.charges().length, await monthsOf(desk, member)]).toEqual([2, 5]);
  });

  it('stops the retries of a failed payment', async () => {
    const member = await club.subscriber('monthly');
    await sendPackages(site, member);
    stripe.test.setCard(member.customer, false);
    await daysPass(32);
    await desk.post(`${member.path}/pause`).expect(200);
    await club.settle();
    stripe.test.setCard(member.customer, true);
    expect(member.charges()).toHaveLength(1);
    await desk.post(`${member.path}/resumption`).expect(200);
    await club.settle();
    expect(await monthsOf(desk, member)).toBe(1);
  });

  it('stops those retries also when Stripe refuses that step at first', async () => {
    const member = await club.subscriber('monthly');
    stripe.test.setCard(member.customer, false);
    await daysPass(32);
    let refusals = 0;
    stripe.misbehave = (route) => (route === 'POST /invoices/:id/void' && refusals++ === 0 ? 400 : undefined);
    await desk.post(`${member.path}/pause`).expect(200);
    await club.settle();
    stripe.test.setCard(member.customer, true);
    expect(member.charges()).toHaveLength(1);
  });

  it('stops a renewal that Stripe has drafted and not yet charged', async () => {
    const member = await club.subscriber('monthly');
    stripe.test.setCard(member.customer, false);
    await daysPass(32);
    const renewal = Object.assign(last(stripe.test.invoices), { status: 'draft' });
    await desk.post(`${member.path}/pause`).expect(200);
    await club.settle();
    expect(renewal.status).toBe('void');
  });

  it('closes a Checkout page that was open', async () => {
    const { member, url } = await cashMemberAtCheckout();
    await desk.post(`${member.path}/pause`).expect(200);
    await club.settle();
    await club.postAtStripe(url, { card: GOOD_CARD }).expect(410);
  });

  it('reaches a subscription of which no event has told yet', async () => {
    const { member, url } = await cashMemberAtCheckout();
    await club.postAtStripe(url, { card: GOOD_CARD }).expect(303);
    await desk.post(`${member.path}/pause`).expect(200);
    await club.settle();
    expect([await standingOf(member), last(stripe.test.subscriptions).isCollectionPaused]).toEqual([
      'paused',
      true,
    ]);
  });

  it('is not undone by news of the same person’s other customer', async () => {
    const member = await club.subscriber();
    stripe.test.cancel(
      stripe.test.subscribe(stripe.test.addCustomer(member.email), member.subscription.price),
    );
    await club.settle();
    stripe.misbehave = () => 400;
    await desk.post(`${member.path}/pause`).expect(200);
    // As when the other customer's task comes first.
    await site.sql('DELETE FROM stripe_tasks WHERE customer_id = $1', [member.customer.id]);
    stripe.misbehave = undefined;
    await club.worked();
    expect([await standingOf(member), member.subscription.isCollectionPaused]).toEqual(['paused', true]);
  });

  it('that reached Stripe too late has the charge listed for the operator', async () => {
    const member = await club.subscriber('monthly');
    stripe.misbehave = () => 400;
    await desk.post(`${member.path}/pause`).expect(200);
    club.clock.moveBy(32 * DAY_MS);
    stripe.catchUp();
    stripe.misbehave = undefined;
    await club.settle();
    expect([await monthsOf(desk, member), await problemsOf(member)]).toEqual([2, ['paid-while-paused']]);
    stripe.test.refund(last(member.charges()));
    await club.settle();
    expect([await monthsOf(desk, member), await problemsOf(member)]).toEqual([1, []]);
  });

  it.each([{ isCollectionPaused: true }, { status: 'paused' as const }])(
    'made at Stripe as %j counts alike',
    async (pause) => {
      const member = await club.subscriber('quarterly');
      stripe.test.update(member.subscription, pause);
      await club.settle();
      expect([await standingOf(member), await sendPackages(site, member)]).toEqual(['paused', []]);
      await desk.post(`${member.path}/resumption`).expect(200);
      await club.settle();
      expect(member.subscription).toMatchObject({ status: 'active', isCollectionPaused: false });
      expect([await standingOf(member), member.charges().length]).toEqual(['member', 1]);
    },
  );

  it.each([{ isCollectionPaused: true }, { status: 'paused' as const }])(
    'made at Stripe as %j stops the retries of a failed payment too',
    async (pause) => {
      const member = await club.subscriber('monthly');
      stripe.test.setCard(member.customer, false);
      await daysPass(32);
      stripe.test.update(member.subscription, pause);
      await club.settle();
      stripe.test.setCard(member.customer, true);
      expect([await standingOf(member), member.charges().length]).toEqual(['paused', 1]);
    },
  );

  it('holds at once while Stripe refuses it, and does not hold up payments', async () => {
    const member = await club.subscriber('quarterly');
    stripe.misbehave = (route) => (route === 'POST /subscriptions/:id' ? 400 : undefined);
    stripe.test.refund(last(member.charges()));
    await desk.post(`${member.path}/pause`).expect(200);
    await eventually(async () =>
      expect(await membershipAt(desk, member)).toMatchObject({
        standing: 'paused',
        summary: { pauseUnsent: true, monthsLeft: 0 },
      }),
    );
    stripe.misbehave = undefined;
    await club.settle();
    expect([
      member.subscription.isCollectionPaused,
      (await membershipAt(desk, member)).summary?.pauseUnsent,
    ]).toEqual([true, false]);
  });
});

describe('the reconciliation', () => {
  it('runs by itself each day, and finds what no webhook brought', async () => {
    const member = await club.subscriber('monthly');
    club.clock.moveBy(32 * DAY_MS);
    await site.app.get(Schedules).runDue();
    await eventually(async () => expect(await monthsOf(desk, member)).toBe(2));
  });

  it('finds the owner’s own subscribers, and lists those that need judgment', async () => {
    const { test } = stripe;
    const [added, earlier, odd] = [newEmail(), newEmail(), newEmail()];
    const nameless = test.addCustomer(null);
    test.subscribe(test.addCustomer(added.toUpperCase(), 'Added By Hand'), test.addPrice(5700, 3));
    test.subscribe(test.addCustomer(odd), test.addPrice(1000, 1));
    test.subscribe(nameless, test.addPrice(2500, 1));
    const old = test.subscribe(test.addCustomer(earlier), test.addPrice(9000, 6), {
      at: Date.parse('2031-02-01') / 1000,
    });
    old.isCollectionPaused = true;
    await club.reconcile();

    const found = async (email: string) => {
      const person = await personOf(site, email);
      return [await monthsOf(desk, person), await problemsOf(person)];
    };
    expect(await found(added)).toEqual([3, []]);
    expect(await found(earlier)).toEqual([0, ['opening-balance']]);
    expect(await found(odd)).toEqual([undefined, []]);
    expect(await questionsAt(desk)).toMatchObject([{ terms: '$10 every month', payers: [{ email: odd }] }]);
    expect(await problemsOf({ id: null })).toEqual(['no-address']);

    test.changeEmail(nameless, 'found@example.com');
    await club.reconcile();
    expect([await found('found@example.com'), await problemsOf({ id: null })]).toEqual([[1, []], []]);
  });

  it('lists a second subscription', async () => {
    const member = await club.subscriber('monthly');
    stripe.test.subscribe(stripe.test.addCustomer(member.email), member.subscription.price);
    await club.reconcile();
    expect([await monthsOf(desk, member), await problemsOf(member)]).toEqual([2, ['two-subscriptions']]);
  });
});

describe('a subscriber as a person', () => {
  it('has a change of address reach Stripe', async () => {
    const [member, email] = [await club.subscriber(), newEmail()];
    await desk.post(`${member.path}/address`, { email }).expect(200);
    await club.settle();
    expect(member.customer.email).toBe(email);
    await site.client().get(member.page.path).expect(410);
  });

  it('is erased only once the subscription has ended, and no event brings them back', async () => {
    const member = await club.subscriber();
    expect((await desk.get(member.path)).text).toMatch(
      /3 paid months would be lost.*The subscription, which ends/s,
    );
    stripe.misbehave = () => 429;
    await desk.post(`${member.path}/erasure`).expect(503);
    stripe.misbehave = undefined;
    await desk.post(`${member.path}/erasure`).expect(200);
    expect(member.subscription.status).toBe('canceled');

    stripe.test.refund(last(member.charges()));
    await club.settle();
    club.clock.moveBy(2 * DAY_MS);
    stripe.test.subscribe(member.customer, member.subscription.price);
    await club.reconcile();
    expect(await tablesHolding(site, member.email)).toEqual([]);
    expect(await problemsOf({ id: null })).toContain('after-erasure');
  });

  it('is not made again from a subscription that the owner added, of which no event had told', async () => {
    const member = await cashMember(site, desk);
    const added = stripe.test.subscribe(stripe.test.addCustomer(member.email), stripe.test.addPrice(5700, 3));
    stripe.misbehave = () => 429;
    await desk.post(`${member.path}/erasure`).expect(503);
    stripe.misbehave = undefined;
    await desk.post(`${member.path}/erasure`).expect(200);
    await club.settle();
    await club.reconcile();
    await site.mailSettled();
    expect([await tablesHolding(site, member.email), added.status]).toEqual([[], 'canceled']);
  });

  it('cannot pay on a page that was open when they were erased', async () => {
    const person = await club.invited();
    const url = await club.checkout(person);
    await desk.post(`${person.path}/erasure`).expect(200);
    await club.settle();
    await club.postAtStripe(url, { card: GOOD_CARD }).expect(410);
  });
});

it('a live key lapses the months paid in test mode, and a test key afterward is a fault', async () => {
  const [tester, cash] = [await club.subscriber('semi-annual'), await cashMember(site, desk, 2)];
  await site.restart({ STRIPE_SECRET_KEY: LIVE_KEY });
  expect(await membershipAt(desk, tester)).toMatchObject({ standing: 'ended', summary: { monthsLeft: 0 } });
  expect(await monthsOf(desk, cash)).toBe(2);

  await club.postAtStripe(await club.checkout(tester), { card: GOOD_CARD }).expect(303);
  await club.settle();
  expect([await monthsOf(desk, tester), stripe.live.charges.length]).toEqual([3, 1]);

  await site.restart();
  expect((await desk.get('/admin/payments')).text).toContain('this club has had a live one');
  expect(await examineStripe(new Settings(site.environment))).toContainEqual(
    expect.objectContaining({ verdict: 'FAULT', text: expect.stringContaining('has had a live one') }),
  );
});
