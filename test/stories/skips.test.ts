import { afterEach, describe, expect, it } from '@jest/globals';
import { DataSource } from 'typeorm';
import { Memberships } from '../../src/memberships/memberships.service.js';
import { eventually } from '../support/eventually.js';
import { linkIn } from '../support/inbox.js';
import { membershipAt } from '../support/members.js';
import { backUp, endHold, restore, stepsAt } from '../support/restores.js';
import { addMember, monthsLeft, stockedPartners } from '../support/shipments.js';
import { useShippingClub } from '../support/shipping-club.js';

const club = useShippingClub();
const { site, desk, stripe, told, packagesOf } = club;

type Subscriber = Awaited<ReturnType<typeof club.subscriber>>;

const dayOf = (seconds: number) =>
  new Date(seconds * 1000).toLocaleDateString('en-US', {
    timeZone: 'America/Los_Angeles',
    month: 'short',
    day: 'numeric',
  });
const chargedOn = ({ charges }: Subscriber) => charges().map(({ created }) => dayOf(created));
const renewsOn = ({ subscription }: Subscriber) => dayOf(subscription.periodEnd);
const post = ({ page }: Subscriber, action: string, fields = {}) =>
  site.post(`/membership/${action}`, { token: page.token, ...fields });
const reminders = ({ email }: Subscriber) =>
  site.inbox.all(email).filter(({ subject }) => subject.includes('plan renews on'));

/** Each test has a year of its own, which begins on March 2 with these months' shipments approved. */
let year = 2031;
async function begin(...months: string[]) {
  year += 1;
  club.goTo(`${year}-03-02T12:00`);
  const partners = months.length > 0 ? await stockedPartners(site, 30) : [];
  for (const month of months) await club.approve(`${year}-${month}`, partners);
}
const month = (number: string) => ({ month: `${year}-${number}` });

/** Everything happens that is due by then, with Stripe's events delivered. */
async function passTo(time: string) {
  await club.passTo(`${year}-${time}`);
  await club.schedulesRun('pause-ends', 'pause-notices', 'renewals');
  await club.settle();
  await site.mailSettled();
}

afterEach(async () => {
  stripe.misbehave = undefined;
  for (const subscription of stripe.test.subscriptions) stripe.test.cancel(subscription);
  await club.settle();
  await site.sql('UPDATE memberships SET paused_at = now(), pause_ends_at = NULL');
});

describe.each(['flexible', 'classic'] as const)('in %s billing mode', (mode) => {
  it('a subscriber pays for no skipped month, and loses no package by taking a skip back', async () => {
    await begin('03', '04', '05');
    stripe.test.billingMode = mode;
    const [paid, ahead, lastMinute, quarterly] = [
      await club.subscriber('monthly'),
      await club.subscriber('monthly'),
      await club.subscriber('monthly'),
      await club.subscriber('quarterly'),
    ];
    await post(paid, 'skip', month('03')).expect(200);
    await post(ahead, 'skip', month('05')).expect(200);
    await post(lastMinute, 'skip', month('04')).expect(200);
    for (const skipped of ['04', '05']) await post(quarterly, 'skip', month(skipped)).expect(200);
    await club.settle();
    expect([paid, ahead, lastMinute, quarterly].map(renewsOn)).toEqual(['May 2', 'Apr 2', 'May 2', 'Aug 2']);
    expect(await told(paid)).toMatchObject({
      skipping: `March ${year}`,
      nextPackage: `April 15, ${year}`,
      renewsOn: `May 2, ${year}`,
      renewalUnsent: false,
    });
    expect(await club.shipmentPage(`${year}-03`)).toMatchObject({ owed: 3, renewing: 0 });
    expect(await club.shipmentPage(`${year}-04`)).toMatchObject({ owed: 1, renewing: 1 });

    await post(quarterly, 'unskip', month('05')).expect(200);
    await passTo('03-15T08:00');
    await post(paid, 'unskip', month('03')).expect(409);
    await post(ahead, 'skip', month('03')).expect(409);

    await passTo('04-15T07:58');
    expect((await membershipAt(desk, lastMinute)).skips.skipped).toEqual([
      { ...month('04'), renewsAtOnce: true },
    ]);
    await post(lastMinute, 'unskip', month('04')).expect(200);
    await passTo('04-15T08:00');
    // Stripe was told of that just before the hour or just after, and renews at the same moment in May.
    await passTo('05-15T08:10');

    expect(
      [paid, ahead, lastMinute, quarterly].map((one) => [packagesOf(one), chargedOn(one), renewsOn(one)]),
    ).toEqual([
      [['April', 'May'], ['Mar 2', 'May 2'], 'Jun 2'],
      [['March', 'April'], ['Mar 2', 'Apr 2'], 'Jun 2'],
      [['March', 'April', 'May'], ['Mar 2', 'Apr 15', 'May 15'], 'Jun 15'],
      [['March', 'May'], ['Mar 2'], 'Jul 2'],
    ]);
  }, 240_000);
});

it('an outage or a lost answer moves no renewal twice, and costs no package', async () => {
  await begin('04');
  const [late, back] = [await club.subscriber('monthly'), await club.subscriber('monthly')];
  await desk.post(`${back.path}/months`, { months: -1, reason: 'Had March’s by hand' }).expect(200);
  await passTo('03-16T12:00');
  let losses = 2;
  stripe.misbehave = (route) =>
    route === 'POST /subscriptions/:id' && losses-- > 0 ? 'lose-answer' : undefined;
  await post(back, 'skip', month('04')).expect(200);
  await club.settle();
  expect(renewsOn(back)).toBe('May 2');

  // Stripe hears of neither change until April's renewal has been paid, and the hour has passed.
  stripe.misbehave = (route) => (route === 'POST /subscriptions/:id' ? 400 : undefined);
  await post(late, 'skip', month('04')).expect(200);
  expect(await told(late)).toMatchObject({ renewsOn: `May 2, ${year}`, renewalUnsent: true });
  club.goTo(`${year}-04-14T12:00`);
  await post(back, 'unskip', month('04')).expect(200);
  expect(await told(back)).toMatchObject({ renewsOn: `April 14, ${year}`, nextPackage: `April 15, ${year}` });
  await club.stripeFails();
  club.goTo(`${year}-04-15T20:00`);
  stripe.misbehave = undefined;
  await club.settle();
  await passTo('04-15T20:10');

  expect([packagesOf(back), chargedOn(back)]).toEqual([['April'], ['Mar 2', 'Apr 15']]);
  expect([packagesOf(late), chargedOn(late), renewsOn(late)]).toEqual([[], ['Mar 2', 'Apr 2'], 'Jul 2']);
}, 240_000);

it('a renewal that Stripe has drafted stands when its month is skipped, and the next one waits', async () => {
  await begin('03', '04');
  const member = await club.subscriber('monthly');
  await passTo('03-15T08:00');
  // The stand-in charges at once, so a renewal that failed is turned back into the draft that it was.
  stripe.test.setCard(member.customer, false);
  club.goTo(`${year}-04-02T14:00`);
  stripe.webhooks.take();
  const [draft] = stripe.test.invoices.filter((one) => one.subscription === member.subscription).slice(-1);
  Object.assign(draft ?? {}, { status: 'draft' });
  member.subscription.status = 'active';

  await post(member, 'skip', month('04')).expect(200);
  await club.settle();
  expect([draft?.status, renewsOn(member)]).toEqual(['draft', 'May 2']);
  Object.assign(draft ?? {}, { status: 'open' });
  stripe.test.setCard(member.customer, true);
  await club.settle();
  await passTo('04-15T08:00');

  expect([packagesOf(member), chargedOn(member), renewsOn(member)]).toEqual([
    ['March'],
    ['Mar 2', 'Apr 2'],
    'Jun 2',
  ]);
  expect(await told(member)).toMatchObject({ monthsLeft: 1, nextPackage: `May 15, ${year}` });
}, 240_000);

it('given months put a renewal off, and it comes back when they are taken back, but never past its own day', async () => {
  await begin();
  const member = await club.subscriber('quarterly');
  await desk.post(`${member.path}/months`, { months: 30, reason: 'A gift' }).expect(200);
  const [{ id } = { id: '' }] = await site.sql<{ id: string }>(
    'SELECT id FROM memberships WHERE person_id = $1',
    [member.id],
  );
  for (let time = 0; time < 2; time++)
    await site.app
      .get(DataSource)
      .transaction((transaction) => site.app.get(Memberships).putOffRenewal(transaction, id));
  await club.settle();
  // Stripe takes no trial of two years, so it goes further as time passes.
  expect((await told(member))?.renewsOn).toBe(`February 2, ${year + 2}`);
  await passTo('04-03T09:00');
  expect(renewsOn(member)).toBe('Mar 2');

  await desk.post(`${member.path}/months`, { months: -33, reason: 'Taken back' }).expect(200);
  await club.settle();
  expect([renewsOn(member), chargedOn(member)]).toEqual(['Jun 2', ['Mar 2']]);
}, 240_000);

it('someone whose payment went back, and who skips their renewal’s month, is told the later day at once', async () => {
  await begin();
  const member = await club.subscriber('quarterly');
  for (const charge of member.charges()) stripe.test.refund(charge);
  await club.settle();
  await post(member, 'skip', month('06')).expect(200);
  await club.settle();
  expect([(await told(member))?.renewsOn, renewsOn(member)]).toEqual([`July 2, ${year}`, 'Jul 2']);
}, 240_000);

it('a pause ends by itself on its day, after a mail, even if the worker is down until after the hour', async () => {
  await begin('03', '04');
  const [subscriber, longer] = [await club.subscriber('monthly'), await club.subscriber('monthly')];
  const cash = await addMember(site, 2);
  await passTo('03-15T08:00');
  const until = `${year}-04-10`;
  for (const one of [subscriber, longer]) await post(one, 'pause', { until }).expect(200);
  await desk.post(`${cash.path}/pause`, { until }).expect(200);
  expect((await site.inbox.next(cash.email, /is paused/)).text).toContain(
    `resumes by itself on April 10, ${year}`,
  );
  await club.settle();

  await passTo('04-05T09:00');
  expect(
    site.inbox
      .all(cash.email)
      .map(({ subject }) => subject)
      .join(),
  ).not.toContain('pause ends');
  await passTo('04-06T09:00');
  const notice = await site.inbox.next(subscriber.email, /pause ends on April 10/);
  expect(notice.text).toMatch(/charged that day.*Next package: April 15.*or\s+cancel/s);
  await post(longer, 'pause-end', { until: `${year}-04-16` }).expect(200);
  expect(await told(longer)).toMatchObject({
    pausedUntil: `April 16, ${year}`,
    nextPackage: `May 15, ${year}`,
  });
  expect(await club.shipmentPage(`${year}-04`)).toMatchObject({ owed: 1, renewing: 1, newcomers: 0 });

  await passTo('04-15T11:00');
  await passTo('04-15T11:10');
  expect([cash, subscriber, longer].map(packagesOf)).toEqual([
    ['March', 'April'],
    ['March', 'April'],
    ['March'],
  ]);
  expect([subscriber, longer].map(chargedOn)).toEqual([['Mar 2', 'Apr 15'], ['Mar 2']]);
  expect(
    site.inbox.all(subscriber.email).flatMap(({ subject }) => /pause ends|has resumed/.exec(subject) ?? []),
  ).toEqual(['pause ends', 'has resumed']);
  await site.inbox.next(longer.email, /pause ends on April 16/);
}, 240_000);

it('a pause that skips no renewal promises no package for its end', async () => {
  await begin('03', '04');
  const [refunded, monthly] = [await club.subscriber('quarterly'), await club.subscriber('monthly')];
  for (const charge of refunded.charges()) stripe.test.refund(charge);
  await club.settle();
  await passTo('03-15T08:00');
  await passTo('04-01T12:00');
  for (const one of [refunded, monthly]) await post(one, 'pause', { until: `${year}-04-10` }).expect(200);
  await club.settle();
  // The monthly renewal of April 2 is skipped, and billed at the pause's end. The quarterly one is in June.
  for (const time of ['04-01T13:00', '04-05T12:00']) {
    await passTo(time);
    expect((await told(refunded)).nextPackage).toBeUndefined();
    expect((await told(monthly)).nextPackage).toBe(`April 15, ${year}`);
  }
  expect(await club.shipmentPage(`${year}-04`)).toMatchObject({ owed: 0, renewing: 1 });

  await passTo('04-10T12:00');
  await passTo('04-15T08:00');
  expect([refunded, monthly].map(packagesOf)).toEqual([[], ['March', 'April']]);
  expect((await told(refunded)).nextPackage).toBe(`June 15, ${year}`);
}, 240_000);

it('a plan of several months has one reminder, with what will be charged and a way to cancel', async () => {
  await begin();
  const [halfOff, leaving, monthly, paused] = [
    await club.subscriber('quarterly', 50),
    await club.subscriber('quarterly'),
    await club.subscriber('monthly'),
    await club.subscriber('quarterly'),
  ];
  await post(paused, 'pause').expect(200);
  // The notice of a new price ends between the reminder and the renewal.
  await passTo('04-29T12:00');
  await desk.post('/admin/plans/quarterly', { price: '60' }).expect(200);
  await desk.post('/admin/plans/quarterly/price-notice').expect(200);
  await site.mailSettled();

  await passTo('05-25T09:00');
  expect(reminders(halfOff)).toEqual([]);
  await passTo('05-26T09:00');
  expect((await site.inbox.next(halfOff.email, /renews on June 2/)).text).toMatch(/We will charge\W+\$30\b/);
  const button = linkIn(await site.inbox.next(leaving.email, /renews on June 2/), '/membership/billing');
  const portal = (await fetch(button.url, { redirect: 'manual' })).headers.get('location') ?? '';
  await club.postAtStripe(portal, { cancel: 'yes' });

  await passTo('05-30T09:00');
  await passTo('05-31T09:00');
  await passTo('06-03T09:00');
  expect([halfOff, leaving, monthly, paused].map((one) => reminders(one).length)).toEqual([1, 1, 0, 0]);
  expect([halfOff, leaving].map(({ charges }) => charges().map(({ invoice }) => invoice.cents))).toEqual([
    [2850, 3000],
    [5700],
  ]);
  expect((await fetch(button.url, { redirect: 'manual' })).headers.get('location')).toMatch(
    /^\/membership\?/,
  );

  stripe.misbehave = (route) => (route === 'POST /invoices/create_preview' ? 400 : undefined);
  await passTo('08-28T09:00');
  expect((await site.inbox.next(halfOff.email, /renews on September 2/)).text).toContain(
    '$60, less any discount',
  );
}, 240_000);

it('a plan of a year is reminded 30 days ahead, and only then', async () => {
  await begin();
  await desk.post('/admin/plans', { name: 'Yearly', months: 12, price: '168' }).expect(200);
  const [plan] = await site.sql<{ id: string }>(`SELECT id FROM plans WHERE name = 'Yearly'`);
  const member = await club.subscriber(plan?.id);
  year += 1;
  const daysAhead = (days: number) =>
    passTo(`${new Date(Date.UTC(year, 2, 2 - days)).toISOString().slice(5, 10)}T09:00`);
  await daysAhead(32);
  expect(reminders(member)).toEqual([]);
  await daysAhead(30);
  expect(reminders(member)).toHaveLength(1);
  await daysAhead(5);
  expect(reminders(member).map(({ text }) => /We will charge\W+\$168\b/.test(text))).toEqual([true]);
}, 240_000);

it('after a restore, nothing ends or is billed during the hold, and the operator is told whose skip is missing', async () => {
  await begin();
  const [skipping, paused] = [await club.subscriber('monthly'), await addMember(site, 2)];
  await desk.post(`${paused.path}/pause`, { until: `${year}-03-05` }).expect(200);
  await site.mailSettled();
  const url = site.database.url;
  const dump = await backUp(url);
  await post(skipping, 'skip', month('03')).expect(200);
  await club.settle();
  await site.app.close();
  await restore(url, dump);
  await site.restart();
  await desk.signInAgain();

  await passTo('03-06T12:00');
  await eventually(async () =>
    expect(JSON.stringify(await stepsAt(desk))).toContain(`put off until May 2, ${year}`),
  );
  expect([renewsOn(skipping), (await told(paused))?.standing]).toEqual(['May 2', 'paused']);
  await desk.post(`${skipping.path}/skip`, month('03')).expect(200);
  await endHold(desk);
  await passTo('03-06T12:10');
  expect([renewsOn(skipping), (await told(paused))?.standing]).toEqual(['May 2', 'member']);
  expect(await monthsLeft(site, skipping)).toBe(1);
}, 240_000);
