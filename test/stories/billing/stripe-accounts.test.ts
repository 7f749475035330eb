import { afterEach, describe, expect, it } from '@jest/globals';
import { examineStripe } from '../../../src/cli/doctor/stripe.js';
import { Settings } from '../../../src/config/settings.js';
import { personOf } from '../../support/desk.js';
import { eventually } from '../../support/eventually.js';
import { cashMember, membershipAt, monthsOf } from '../../support/members.js';
import { DAY_MS, usePayingClub } from '../../support/paying.js';
import { newEmail } from '../../support/samples.js';
import { GOOD_CARD } from '../../support/stripe/pages.js';
import type { TestClock } from '../../support/stripe/records.js';

const club = usePayingClub();
const { site, desk, stripe, subscriber, settle, reconcile } = club;

afterEach(async () => {
  stripe.misbehave = undefined;
  stripe.test.managedPayments = false;
  stripe.webhooks.payload = 'snapshot';
  for (const subscription of stripe.test.subscriptions) stripe.test.cancel(subscription);
  await reconcile();
});

/** As the owner does in Stripe's dashboard. */
const addSubscriber = (email: string, clock?: TestClock) =>
  stripe.test.subscribe(stripe.test.addCustomer(email, null, clock), stripe.test.addPrice(2500, 1));

it('Checkout works on an account that has Managed Payments on', async () => {
  stripe.test.managedPayments = true;
  expect(await monthsOf(desk, await subscriber())).toBe(3);
});

it('a 500 that Stripe stores does not keep someone from paying once Stripe is well', async () => {
  const person = await club.invited();
  stripe.misbehave = (route) => (route === 'POST /customers' ? 500 : undefined);
  await site.post('/membership/checkout', { token: person.plans.token, plan: 'monthly' }).expect(503);
  stripe.misbehave = undefined;
  await club.postAtStripe(await club.checkout(person), { card: GOOD_CARD }).expect(303);
  await settle();
  expect(await monthsOf(desk, person)).toBe(3);
});

it('a destination that sends thin events brings payments and refunds, and doctor finds it', async () => {
  stripe.webhooks.payload = 'thin';
  const member = await subscriber();
  expect(await monthsOf(desk, member)).toBe(3);
  for (const charge of member.charges()) stripe.test.refund(charge);
  const [event] = stripe.webhooks.pending;
  expect(event && (await stripe.webhooks.send(event, { secret: 'whsec_another' }))).toBe(400);
  await settle();
  expect(await monthsOf(desk, member)).toBe(0);

  stripe.test.thinWebhookUrls.push(stripe.webhooks.url);
  expect(await examineStripe(new Settings(site.environment))).toContainEqual(
    expect.objectContaining({ text: 'Stripe has a test webhook for this site.' }),
  );
});

describe('a subscriber whose address has capitals at Stripe, and of whom no event has told,', () => {
  it('is not sold a second subscription', async () => {
    const person = await club.invited();
    addSubscriber(person.email.toUpperCase());
    const page = await site.client().get(await club.checkout(person));
    expect(page.text).toContain('You have already subscribed');
  });

  it('is billed no more once erased', async () => {
    const member = await cashMember(site, desk);
    const subscription = addSubscriber(member.email.toUpperCase());
    await desk.post(`${member.path}/erasure`).expect(200);
    await settle();
    expect(subscription.status).toBe('canceled');
  });
});

describe('a subscription on a test clock', () => {
  it('is not taken for ended because Stripe’s list leaves it out, until the clock is deleted', async () => {
    const [email, clock] = [newEmail(), stripe.test.addTestClock()];
    addSubscriber(email, clock);
    await settle();
    const member = await personOf(site, email);
    clock.frozenTime += 32 * 86_400;
    await reconcile();
    expect((await membershipAt(desk, member)).summary).toMatchObject({ isSubscribed: true, monthsLeft: 2 });

    stripe.test.deleteTestClock(clock);
    await reconcile();
    expect((await membershipAt(desk, member)).summary).toMatchObject({ isSubscribed: false, monthsLeft: 2 });
  });

  it('is found with no webhook, and is resumed by its own time', async () => {
    const [email, clock] = [newEmail(), stripe.test.addTestClock()];
    const subscription = addSubscriber(email, clock);
    await reconcile();
    const member = await personOf(site, email);
    await desk.post(`${member.path}/pause`).expect(200);
    await settle();
    clock.frozenTime += 100 * 86_400;
    await desk.post(`${member.path}/resumption`).expect(200);
    await settle();
    expect([subscription.isCollectionPaused, subscription.periodEnd - clock.frozenTime]).toEqual([
      false,
      86_400,
    ]);
  });
});

describe('a reconciliation that Stripe throttles', () => {
  it('goes on from where it stopped, and so ends though no two pages come in a row', async () => {
    const member = await subscriber();
    // Former subscribers, who fill the stand-in's pages of 20 and need nothing done.
    const [price, at] = [stripe.test.addPrice(2500, 1), Date.parse('2030-12-01') / 1000];
    for (let count = 0; count < 45; count++)
      stripe.test.cancel(stripe.test.subscribe(stripe.test.addCustomer(null), price, { at }));
    stripe.test.cancel(member.subscription);

    // Two refusals in a row outlast a call's own second try.
    let calls = 0;
    stripe.misbehave = (route) => (route === 'GET /subscriptions' && calls++ % 3 > 0 ? 429 : undefined);
    await reconcile();
    expect((await membershipAt(desk, member)).summary?.isSubscribed).toBe(false);
  });

  it('does not stand in for one that is asked for later, as before a run', async () => {
    const member = await subscriber('monthly');
    stripe.misbehave = (route) => (route === 'GET /disputes' ? 429 : undefined);
    await desk.post('/admin/payments/reconciliation').expect(200);
    await eventually(async () =>
      expect(await site.sql('SELECT FROM stripe_tasks WHERE done_at IS NULL AND attempts > 0')).toHaveLength(
        1,
      ),
    );

    // The renewal belongs on a page that has been read already.
    club.clock.moveBy(32 * DAY_MS);
    stripe.catchUp();
    await desk.post('/admin/payments/reconciliation').expect(200);
    stripe.misbehave = undefined;
    await club.worked();
    expect(await monthsOf(desk, member)).toBe(2);
  });

  it('still gets through each customer’s several calls', async () => {
    const email = newEmail();
    addSubscriber(email);
    let calls = 0;
    stripe.misbehave = () => (++calls % 4 === 0 ? 429 : undefined);
    await reconcile();
    expect(await monthsOf(desk, await personOf(site, email))).toBe(1);
  });
});
