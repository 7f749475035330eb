import { beforeEach, describe, expect, it } from '@jest/globals';
import type { PageProps } from '../../../views/pages/index.js';
import { eventually } from '../../support/eventually.js';
import { paidGift } from '../../support/gifts.js';
import { addCodes } from '../../support/partners.js';
import {
  addMember,
  codesIn,
  monthsLeft,
  PACKAGE,
  pick,
  sendNow,
  stockedPartners,
} from '../../support/shipments.js';
import { useShippingClub } from '../../support/shipping-club.js';

const club = useShippingClub();
const { site, desk, stripe, subscriber, settle, worked, goTo, passTo, approve } = club;
const { packagesOf, told, shipmentPage, readiness } = club;

let year = 2031;
const overviewSays = async () => (await readiness()).findings.map(({ text }) => text).join(' ');

/** Each test has a year of its own, and no earlier member. */
beforeEach(async () => {
  for (const subscription of stripe.test.subscriptions) stripe.test.cancel(subscription);
  await settle();
  await site.sql('UPDATE memberships SET paused_at = now()');
  goTo(`${++year}-01-02T12:00`);
});

describe('before a run', () => {
  /** Two renew on February 14, and a third is refunded, with no webhook. */
  async function renewalsAndARefund() {
    goTo(`${year}-01-14T12:00`);
    const renewing = [await subscriber('monthly'), await subscriber('monthly')];
    const [refunded, cash] = [await subscriber('quarterly'), await addMember(site, 2)];
    const partners = await stockedPartners(site, 10);
    for (const month of ['01', '02']) await approve(`${year}-${month}`, partners);
    await passTo(`${year}-01-15T08:00`);
    await passTo(`${year}-02-14T11:00`);
    await worked();
    const happen = () => {
      goTo(`${year}-02-14T13:00`);
      for (const charge of refunded.charges()) stripe.test.refund(charge);
    };
    const february = () => [...renewing, refunded, cash].map((one) => packagesOf(one).includes('February'));
    return { happen, february, renewing, cash };
  }

  it.each(['wait', 'were lost'])('takes in the events that %s while the worker was down', async (fate) => {
    const { happen, february } = await renewalsAndARefund();
    await site.restart({}, { worker: false });
    happen();
    for (const event of stripe.webhooks.take()) if (fate === 'wait') await stripe.webhooks.send(event);
    goTo(`${year}-02-15T14:00`);
    await site.restart();
    await passTo(`${year}-02-15T14:00`);
    expect(february()).toEqual([true, true, false, true]);
    const outcome = site.inbox.all(desk.operator().email).findLast(({ subject }) => /made/.test(subject));
    expect(outcome?.subject).toBe('February’s shipment: 3 packages made');
  });

  it('sends to those who pay by hand while Stripe is down, and to subscribers once it answers', async () => {
    const { happen, february, cash } = await renewalsAndARefund();
    stripe.misbehave = () => 400;
    happen();
    goTo(`${year}-02-15T08:00`);
    await site.inbox.next(cash.email, /February gift/);
    await site.mailSettled();
    expect(february()).toEqual([false, false, false, true]);
    expect(await overviewSays()).toMatch(
      /Stripe can’t be reached.*Subscribers wait for it until Feb 15, \d+, 12:00/,
    );

    stripe.misbehave = undefined;
    await worked();
    await passTo(`${year}-02-15T09:00`);
    expect(february()).toEqual([true, true, false, true]);
    expect(await overviewSays()).not.toContain('Stripe');
  });

  it('holds up only the subscriber about whom Stripe keeps failing, and does not call that an outage', async () => {
    const { happen, february, renewing } = await renewalsAndARefund();
    const [stuck, other] = renewing;
    stripe.misbehave = (_, path) => (path.includes(stuck?.customer.id ?? '') ? 400 : undefined);
    happen();
    goTo(`${year}-02-15T08:00`);
    await site.inbox.next(other?.email ?? '', /February gift/);
    await site.mailSettled();
    expect(february()).toEqual([false, true, false, true]);
    expect(await overviewSays()).toMatch(/^A request to Stripe keeps failing.*until Feb 15/);
    await passTo(`${year}-02-15T12:05`);
    expect(await overviewSays()).not.toContain('reached');
    const outcome = await site.inbox.next(desk.operator().email, /February’s shipment: 2 packages/);
    expect(outcome.text).not.toContain('Stripe did not answer');
  });

  it('holds up no subscriber for a gift that Stripe keeps failing on', async () => {
    const { happen, february } = await renewalsAndARefund();
    await desk.post('/admin/gifts/sale').expect(200);
    const { session } = await paidGift(club);
    stripe.misbehave = (_, path) => (path.endsWith(session.id) ? 400 : undefined);
    happen();
    goTo(`${year}-02-15T08:00`);
    await club.tick();
    await club.stripeFails();
    await eventually(() => expect(february()).toEqual([true, true, false, true]));
    stripe.misbehave = undefined;
    await worked();
  });

  it('waits for its own reconciliation, though a throttled one from before the hour ends first', async () => {
    const { happen, february, cash } = await renewalsAndARefund();
    stripe.misbehave = (route) => (route === 'GET /disputes' ? 429 : undefined);
    await desk.post('/admin/payments/reconciliation').expect(200);
    await club.stripeFails();
    happen();
    goTo(`${year}-02-15T08:00`);
    await site.inbox.next(cash.email, /February gift/);

    stripe.misbehave = undefined;
    await worked();
    await passTo(`${year}-02-15T09:00`);
    expect(february()).toEqual([true, true, false, true]);
  });

  it('goes by what is known after four hours, and later reaches those who turn out to have paid', async () => {
    const { february, cash } = await renewalsAndARefund();
    stripe.misbehave = () => 400;
    goTo(`${year}-02-15T08:00`);
    await site.inbox.next(cash.email, /February gift/);
    await passTo(`${year}-02-15T12:05`);
    expect(february()).toEqual([false, false, true, true]);
    expect(await overviewSays()).toContain('February’s packages go by what we know');
    await site.inbox.next(desk.operator().email, /February’s shipment: 2 packages/).then(({ text }) => {
      expect(text).toContain('Stripe did not answer');
    });

    stripe.misbehave = undefined;
    await worked();
    await passTo(`${year}-02-16T09:00`);
    expect(february()).toEqual([true, true, true, true]);
  });
});

it('a renewal that daylight saving moves past the hour still brings that month’s package', async () => {
  goTo(`${year}-01-15T07:55`);
  const member = await subscriber('monthly');
  const partners = await stockedPartners(site, 3);
  for (const month of ['01', '02', '03']) await approve(`${year}-${month}`, partners);
  for (const month of ['01', '02']) await passTo(`${year}-${month}-15T08:00`);
  await passTo(`${year}-03-15T08:00`);
  expect(packagesOf(member)).toEqual(['January', 'February']);
  expect(await told(member)).toMatchObject({ nextPackage: `March 15, ${year}` });
  goTo(`${year}-03-15T08:56`);
  await settle();
  await passTo(`${year}-03-15T09:00`);
  expect(packagesOf(member)).toEqual(['January', 'February', 'March']);
});

it('a month that is over never leaves, and its page says who missed it', async () => {
  const member = await addMember(site, 3);
  const partners = await stockedPartners(site, 9);
  for (const month of ['04', '05']) await approve(`${year}-${month}`, partners);
  await site.restart({}, { worker: false });
  goTo(`${year}-04-20T12:00`);
  const newcomer = await addMember(site, 3);
  await desk.post(`/admin/shipments/${year}-04/dispatch`, { newcomers: 'no' }).expect(200);
  goTo(`${year}-05-02T12:00`);
  await site.restart();
  await passTo(`${year}-05-02T12:00`);
  expect([packagesOf(member), await monthsLeft(site, member)]).toEqual([[], 3]);
  await passTo(`${year}-05-15T08:00`);
  expect([packagesOf(member), packagesOf(newcomer)]).toEqual([['May'], ['May']]);
  const april = await shipmentPage(`${year}-04`);
  expect(april).toMatchObject({ state: 'unsent', sentFrom: [], missed: { rows: [{ email: member.email }] } });
  expect((await desk.get(`/admin/shipments/${year}-04`)).text).toContain(
    '1 member missed this package, and kept their paid month',
  );
});

it('someone who joins after the hour is told next month, is not owed, and is included only when asked for', async () => {
  const partners = await stockedPartners(site, 9);
  const shipment = `/admin/shipments/${year}-02`;
  await approve(`${year}-02`, partners);
  await passTo(`${year}-02-20T12:00`);
  const member = await subscriber('monthly');
  await passTo(`${year}-02-21T12:00`);
  expect(await told(member)).toMatchObject({ nextPackage: `March 15, ${year}` });
  expect(site.inbox.all(member.email).find(({ subject }) => /^Welcome/.test(subject))?.text).toContain(
    'March 15',
  );
  expect(JSON.stringify(await readiness())).not.toContain('February');
  expect(await shipmentPage(`${year}-02`)).toMatchObject({ state: 'unsent', owed: 0, newcomers: 1 });

  await desk.post(`${shipment}/dispatch`, { newcomers: 'perhaps' }).expect(422);
  expect((await desk.post(`${shipment}/dispatch`, { newcomers: 'no' })).text).toContain('No member');
  const lineup = (await desk.props<{ chosen: string[] }>(shipment)).chosen.sort().join();
  const ticked = { newcomers: 'no', includeNewcomers: 'on', seen: `0,${lineup}` };
  await desk.post(`${shipment}/dispatch`, { ...ticked, seenWithNewcomers: `2,${lineup}` }).expect(409);
  expect(await monthsLeft(site, member)).toBe(1);
  await desk.post(`${shipment}/dispatch`, { ...ticked, seenWithNewcomers: `1,${lineup}` }).expect(200);
  expect((await site.inbox.next(member.email, PACKAGE)).text).toContain(`comes on March 20, ${year}`);
});

it('short stock goes to those who were due before any newcomer, however long-standing', async () => {
  const [resumer, due] = [await addMember(site), await addMember(site)];
  await desk.post(`${resumer.path}/pause`).expect(200);
  await pick(desk, `/admin/shipments/${year}-01`, await stockedPartners(site, 1));
  goTo(`${year}-01-16T12:00`);
  await desk.post(`${resumer.path}/resumption`).expect(200);
  expect(await told(due)).toMatchObject({ latePackage: 'January' });
  await sendNow(site, desk);
  expect([await monthsLeft(site, resumer), await monthsLeft(site, due)]).toEqual([1, 0]);
});

it('resuming after the hour means next month, and before it today, with a renewal on the 16th', async () => {
  const [early, late] = [await subscriber('monthly'), await subscriber('monthly')];
  for (const { path } of [early, late]) await desk.post(`${path}/pause`).expect(200);
  await settle();
  const partners = await stockedPartners(site, 9);
  for (const month of ['02', '03']) await approve(`${year}-${month}`, partners);
  for (const [{ path }, hour] of [
    [early, '07'],
    [late, '11'],
  ] as const) {
    await passTo(`${year}-02-15T${hour}:00`);
    await desk.post(`${path}/resumption`).expect(200);
    await settle();
  }
  expect(await told(late)).toMatchObject({ nextPackage: `March 15, ${year}`, renewsOn: `March 16, ${year}` });
  expect(await told(early)).toMatchObject({
    nextPackage: `March 15, ${year}`,
    renewsOn: `February 16, ${year}`,
  });
  await passTo(`${year}-02-17T12:00`);
  await passTo(`${year}-03-15T08:00`);
  expect([packagesOf(early), packagesOf(late)]).toEqual([['February', 'March'], ['March']]);
});

it('a resumption at Stripe counts from when it was made, however late the club hears of it', async () => {
  const [early, late] = [await subscriber(), await subscriber()];
  for (const { path } of [early, late]) await desk.post(`${path}/pause`).expect(200);
  await settle();
  await approve(`${year}-01`, await stockedPartners(site, 9));
  await site.restart({}, { worker: false });
  goTo(`${year}-01-14T12:00`);
  stripe.test.update(early.subscription, { isCollectionPaused: false });
  goTo(`${year}-01-15T11:00`);
  stripe.test.update(late.subscription, { isCollectionPaused: false });
  await site.restart();
  await passTo(`${year}-01-15T14:00`);
  expect([packagesOf(early), packagesOf(late)]).toEqual([['January'], []]);
  expect(await told(late)).toMatchObject({ nextPackage: `February 15, ${year}` });
});

it('after an early Send now, someone who pays again is told next month', async () => {
  const member = await subscriber('monthly');
  await pick(desk, `/admin/shipments/${year}-01`, await stockedPartners(site, 9));
  await sendNow(site, desk);
  stripe.test.cancel(member.subscription);
  await settle();
  expect((await site.client().get(`/membership/plans?token=${member.plans.token}`)).text).toContain(
    `February 15, ${year}`,
  );
  await desk.post(`${member.path}/months`, { months: 1, reason: 'Cash' }).expect(200);
  expect(await told(member)).toMatchObject({ nextPackage: `February 15, ${year}` });
});

it('the forecast counts renewals to come, and the stock that late packages will take', async () => {
  await subscriber('monthly');
  const partners = await stockedPartners(site, 1);
  const { id = '', name = '' } = partners[0] ?? {};
  await Promise.all([addMember(site, 2), addMember(site, 1)]);
  for (const month of ['01', '02']) await approve(`${year}-${month}`, partners);
  await passTo(`${year}-01-20T12:00`);
  // Two are late for January. February has the subscriber, and the one of them who has a second month.
  expect(await shipmentPage(`${year}-02`)).toMatchObject({ owed: 1, renewing: 1 });
  expect((await readiness()).summary).toContain('it needs 2 packages, with 1 renewal still to come');
  expect(await overviewSays()).toContain('2 members are still owed January’s package');

  await site.restart({}, { worker: false });
  await addCodes(site, id, 3);
  expect(await readiness()).toMatchObject({ ready: false });
  expect(await overviewSays()).toContain(`${name} is 1 card short`);
  await addCodes(site, id, 1);
  expect(await readiness()).toMatchObject({ ready: true });
  await site.restart();
});

it('packs no code with fewer than 30 days left', async () => {
  const members = [await addMember(site), await addMember(site)] as const;
  const [{ id, path } = { id: '', path: '' }] = await stockedPartners(site, 0);
  await addCodes(site, id, 1, { expiresOn: `${year}-02-13` });
  const good = await addCodes(site, id, 1, { expiresOn: `${year}-02-14` });
  await approve(`${year}-01`, [{ id }]);
  expect(await shipmentPage(`${year}-01`)).toMatchObject({ owed: 2, possible: 1 });
  await passTo(`${year}-01-15T08:00`);
  expect(members.flatMap(({ email }) => site.inbox.all(email).flatMap(codesIn))).toEqual(good);
  expect(await desk.props(path)).toMatchObject({ inStock: 0, batches: [{ sent: 1 }, { expired: 1 }] });
});

it('a month’s history names those whose cards were sent, whoever is picked afterward', async () => {
  await addMember(site);
  const [first, second] = [await stockedPartners(site, 1), await stockedPartners(site, 1)];
  await pick(desk, `/admin/shipments/${year}-01`, first);
  await sendNow(site, desk);
  await pick(desk, `/admin/shipments/${year}-01`, second);
  goTo(`${year}-02-01T00:00`);
  const name = first[0]?.name ?? '';
  expect(await shipmentPage(`${year}-01`)).toMatchObject({ state: 'sent', sentFrom: [`${name}: 1 card`] });
  const { shipments } = await desk.props<PageProps<'admin/shipments/shipments'>>('/admin/shipments');
  expect(shipments.find(({ id }) => id === `${year}-01`)).toMatchObject({ state: 'sent', partners: [name] });
});

it('says at once, and until it is mended, that a partner holds up a shipment or has left cards behind', async () => {
  await addMember(site, 2);
  const [partner, spare] = [await stockedPartners(site, 5), await stockedPartners(site, 5)];
  const path = partner[0]?.path ?? '';
  await pick(desk, `/admin/shipments/${year}-01`, partner);
  await sendNow(site, desk);
  await pick(desk, `/admin/shipments/${year}-01`, spare);
  await approve(`${year}-02`, partner);

  const [blocked, held] = ['February’s approved shipment can make no package', 'still hold 1 unused card'];
  expect((await desk.post(`${path}/pause`).expect(200)).text).toContain(blocked);
  expect(await overviewSays()).toContain(blocked);
  await approve(`${year}-02`, spare);
  expect((await desk.post(`${path}/closure`).expect(200)).text).toContain(held);
  expect(await overviewSays()).toContain(held);
  await desk.post(`${path}/replacement`, { partner: spare[0]?.id }).expect(200);
  expect(await overviewSays()).not.toContain(partner[0]?.name);
});
