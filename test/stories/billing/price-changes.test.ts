import { afterEach, beforeEach, describe, expect, it } from '@jest/globals';
import { DataSource } from 'typeorm';
import { Hold } from '../../../src/database/restores/hold.service.js';
import { DoNotMail } from '../../../src/mail/do-not-mail/do-not-mail.service.js';
import type { PayerRow } from '../../../views/pages/admin/memberships/older-prices.page.js';
import { personOf } from '../../support/desk.js';
import { eventually } from '../../support/eventually.js';
import { membershipAt, monthsOf } from '../../support/members.js';
import { usePayingClub } from '../../support/paying.js';
import { newEmail } from '../../support/samples.js';
import type { Subscription } from '../../support/stripe/records.js';

const club = usePayingClub();
const { site, desk, stripe } = club;

const PLAN = '/admin/plans/monthly';
const NOTICE = /is changing/;
let year = 2031;

/** Each test has a year of its own, in which its members subscribe on March 2. */
beforeEach(async () => {
  club.clock.moveTo(`${++year}-03-02T20:00Z`);
  stripe.test.billingMode = 'flexible';
  await desk.post(PLAN, { price: '25' });
});

afterEach(async () => {
  stripe.misbehave = undefined;
  for (const subscription of stripe.test.subscriptions) stripe.test.cancel(subscription);
  await club.settle();
});

/** The club and Stripe both work at each of these days, given as MM-DD. */
async function passTo(...days: string[]) {
  for (const day of days) {
    club.clock.moveTo(`${year}-${day}T22:00Z`);
    await club.settle();
    await club.seeToPrices();
    await club.settle();
  }
}

const preview = (plan = PLAN) =>
  desk.props<{ toMove: PayerRow[]; moving: PayerRow[]; seen: string; seenNotice: string }>(
    `${plan}/older-prices`,
  );

async function moveTo(price: string, plan = PLAN) {
  await desk.post(plan, { price }).expect(200);
  await desk.post(`${plan}/price-notice`).expect(200);
  await site.mailSettled();
}

/** Each payment, as its day and dollars. */
const paid = ({ subscription }: { subscription: Subscription }) =>
  stripe.test.charges
    .filter(({ invoice }) => invoice.subscription === subscription)
    .map(
      ({ invoice, created }) =>
        `${new Date(created * 1000).toISOString().slice(5, 10)} $${invoice.cents / 100}`,
    );

const told = async (member: { path: string }) => {
  const { summary } = await membershipAt(desk, member);
  return [summary?.price, summary?.newPrice];
};

describe.each(['flexible', 'classic'] as const)('in %s mode', (mode) => {
  beforeEach(() => void (stripe.test.billingMode = mode));

  it('a move is previewed, mailed to all, and begins with the first renewal after 30 days', async () => {
    const [member, leaver] = [await club.subscriber('monthly'), await club.subscriber('monthly')];
    stripe.test.cancelInPortal(leaver.subscription);
    await site.app
      .get(DoNotMail)
      .add(site.app.get(DataSource).manager, [member.email], { reason: 'unsubscribed', source: 'import' });
    await passTo('03-10');
    await desk.post(PLAN, { price: '26' }).expect(200);
    const newcomer = await club.subscriber('monthly');

    const { toMove, seen } = await preview();
    expect(toMove).toMatchObject([
      { email: member.email, pays: '$25', willPay: '$26', from: `May 2, ${year}` },
    ]);
    await desk.post(`${PLAN}/price-notice`, { seen: 'an older list' }).expect(409);
    await desk.post(`${PLAN}/price-notice`, { seen }).expect(200);
    await desk.post(`${PLAN}/price-notice`, { seen }).expect(409);
    const { text } = await site.inbox.next(member.email, NOTICE);
    expect(text.replace(/\s+/g, ' ')).toMatch(
      /\$26 every month, from your first renewal after April 9.*May 2/,
    );
    await site.mailSettled();
    const notices = ({ email }: { email: string }) =>
      site.inbox.all(email).filter(({ subject }) => NOTICE.test(subject));
    expect([member, leaver, newcomer].map((one) => notices(one).length)).toEqual([1, 0, 0]);

    const coming = `$26 every month, from May 2, ${year}`;
    expect((await site.client().get(member.page.path)).text).toContain(coming);
    await passTo('04-03', '04-10');
    expect(await told(member)).toEqual(['$25 every month', coming]);
    await passTo('05-03', '06-03');
    expect(paid(member)).toEqual(['03-02 $25', '04-02 $25', '05-02 $26', '06-02 $26']);
    expect([await monthsOf(desk, member), ...(await told(member))]).toEqual([
      4,
      '$26 every month',
      undefined,
    ]);
    expect(await preview()).toMatchObject({ toMove: [], moving: [] });
    expect(await site.sql('SELECT problem FROM payment_reviews')).toEqual([]);
  });

  it('a renewal that fails at the new price is told at that price', async () => {
    const [early, late] = [await club.subscriber('monthly'), await club.subscriber('monthly')];
    await passTo('03-10');
    await moveTo('26');
    stripe.test.setCard(early.subscription.customer, false);
    await passTo('04-03', '04-10');
    expect(await told(early)).toEqual(['$25 every month', `$26 every month, from May 2, ${year}`]);

    stripe.test.setCard(late.subscription.customer, false);
    await passTo('05-03');
    expect(await told(late)).toEqual(['$26 every month', undefined]);
    const { text } = await site.inbox.next(late.email, /did not go through/);
    expect(text).toContain('$26 every month');
    expect(text).not.toContain('$25');
    stripe.test.setCard(late.subscription.customer, true);
    expect(paid(late)).toEqual(['03-02 $25', '04-02 $25', '05-03 $26']);
  });

  it('a pause puts the new price off with the renewal', async () => {
    const member = await club.subscriber('monthly');
    await passTo('03-10');
    await moveTo('26');
    await desk.post(`${member.path}/pause`).expect(200);
    await passTo('03-11', '04-10', '05-03');
    expect(await told(member)).toEqual([
      '$25 every month',
      `$26 every month, from the first renewal after April 9, ${year}`,
    ]);
    await desk.post(`${member.path}/resumption`).expect(200);
    await passTo('05-04', '05-17');
    expect([paid(member), await monthsOf(desk, member)]).toEqual([['03-02 $25', '05-16 $26'], 2]);
  });

  it('a yearly price from the dashboard keeps its day of renewal', async () => {
    const plan = `/admin/plans/${mode}`;
    const price = mode === 'classic' ? 150 : 160;
    await desk.post('/admin/plans', { name: mode, months: 12, price: String(price) }).expect(200);
    const email = newEmail();
    const yearly = stripe.test.addPrice(price * 100, 12, { isInYears: true });
    const subscription = stripe.test.subscribe(stripe.test.addCustomer(email), yearly);
    await club.settle();
    await moveTo('180', plan);
    await passTo('04-10');
    year += 1;
    await passTo('03-03');
    expect(paid({ subscription })).toEqual([`03-02 $${price}`, '03-02 $180']);
    expect(await monthsOf(desk, await personOf(site, email))).toBe(24);
  });
});

describe('during the notice', () => {
  let member: Awaited<ReturnType<typeof club.subscriber>>;
  beforeEach(async () => {
    member = await club.subscriber('monthly');
    await passTo('03-10');
    await moveTo('26');
  });

  it('a change of plan ends the move', async () => {
    stripe.test.changePlan(member.subscription, stripe.test.addPrice(5700, 3), { resetAnchor: true });
    await passTo('03-10', '04-10', '06-11');
    expect(paid(member)).toEqual(['03-02 $25', '03-10 $57', '06-10 $57']);
    expect(await told(member)).toEqual(['$57 every 3 months', undefined]);
  });

  it('a cancellation that is undone leaves it as it was', async () => {
    await passTo('04-03');
    stripe.test.cancelInPortal(member.subscription);
    await passTo('04-10');
    expect((await told(member))[1]).toBeUndefined();
    stripe.test.update(member.subscription, { cancelAt: null });
    await passTo('04-20', '05-03');
    expect(paid(member)).toEqual(['03-02 $25', '04-02 $25', '05-02 $26']);
  });

  it('a second move gives 30 days anew', async () => {
    await passTo('04-05');
    await moveTo('28');
    expect(await told(member)).toEqual(['$25 every month', `$28 every month, from June 2, ${year}`]);
    await passTo('04-10', '05-03', '05-06', '06-03');
    expect(paid(member)).toEqual(['03-02 $25', '04-02 $25', '05-02 $25', '06-02 $28']);
  });

  it('an old tab cannot call off a later move', async () => {
    const { seenNotice } = await preview();
    await moveTo('28');
    await desk.post(`${PLAN}/price-notice/withdrawal`, { seen: seenNotice }).expect(409);
    const latest = await preview();
    expect(latest.moving).toMatchObject([{ willPay: '$28' }]);
    await desk.post(`${PLAN}/price-notice/withdrawal`, { seen: latest.seenNotice }).expect(200);
    expect((await preview()).moving).toEqual([]);
  });

  it.each([
    ['the owner calls it off', () => desk.post(`${PLAN}/price-notice/withdrawal`)],
    ['the plan’s price comes down again', () => desk.post(PLAN, { price: '25.50' })],
  ])('they keep their price, and are told, when %s', async (_, act) => {
    await act().expect(200);
    await passTo('03-11');
    expect((await site.inbox.next(member.email, /stays the same/)).text).toMatch(/\$25\severy\smonth/);
    await passTo('04-10', '05-03');
    expect(paid(member)).toEqual(['03-02 $25', '04-02 $25', '05-02 $25']);
  });

  it('an outage or a hold only puts it off', async () => {
    await site.app
      .get(DataSource)
      .transaction((transaction) => site.app.get(Hold).begin(transaction, 'command', new Date()));
    await desk.signInAgain();
    await desk.post(`${PLAN}/price-notice`).expect(409, /on hold/);
    await passTo('04-10', '05-03');
    expect(await told(member)).toEqual(['$25 every month', `$26 every month, from June 2, ${year}`]);

    stripe.misbehave = (route) => (route.startsWith('POST /subscriptions') ? 'lose-answer' : undefined);
    await site.app
      .get(DataSource)
      .transaction((transaction) => site.app.get(Hold).releaseAfterMove(transaction));
    await eventually(() => expect(member.subscription.price.cents).toBe(2600));
    stripe.misbehave = undefined;
    await passTo('05-04', '06-03');
    expect(paid(member)).toEqual(['03-02 $25', '04-02 $25', '05-02 $25', '06-02 $26']);
    expect(await monthsOf(desk, member)).toBe(4);
  });
});

it('the days count from when the notice leaves, and nobody moves whom it never reached', async () => {
  const [late, unreached] = [await club.subscriber('monthly'), await club.subscriber('monthly')];
  site.inbox.misbehave.set(late.email, { at: 'recipient', answer: 450 });
  site.inbox.misbehave.set(unreached.email, { at: 'recipient', answer: 550 });
  await desk.post(PLAN, { price: '26' }).expect(200);
  await desk.post(`${PLAN}/price-notice`).expect(200);
  await eventually(async () =>
    expect((await preview()).toMove).toMatchObject([
      { email: unreached.email, note: expect.stringContaining('did not arrive') },
    ]),
  );
  await passTo('03-10');
  await site.acceptMailAgain(late.email);
  expect((await site.inbox.next(late.email, NOTICE)).text).toMatch(/May\s2/);
  await site.mailSettled();
  await passTo('04-01', '04-10', '05-03');
  expect(paid(late)).toEqual(['03-02 $25', '04-02 $25', '05-02 $26']);
  expect(paid(unreached)).toEqual(['03-02 $25', '04-02 $25', '05-02 $25']);
});
