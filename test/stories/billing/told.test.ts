import { describe, expect, it } from '@jest/globals';
import { MembershipEvents1798420000000 } from '../../../migrations/1798420000000-membership-events.js';
import { DataSource } from 'typeorm';
import { addMonths } from '../../../src/club/shipment-dates.js';
import { Clock } from '../../../src/config/clock.js';
import { linkIn } from '../../support/inbox.js';
import { cashMember, membershipAt, reviewsOf, sendPackages, waitingPerson } from '../../support/members.js';
import { DAY_MS, usePayingClub } from '../../support/paying.js';
import { newEmail } from '../../support/samples.js';
import { PACKAGE, pick, sendNow, stockedPartners, thisShipment } from '../../support/shipments.js';
import { GOOD_CARD } from '../../support/stripe/pages.js';

const { site, desk, stripe, clock, settle, worked, reconcile, checkout, postAtStripe, subscriber } =
  usePayingClub();

type Subscriber = Awaited<ReturnType<typeof subscriber>>;

const CANCELED = /subscription is canceled$/;
const FAILED = /did not go through$/;
const LAPSED = /subscription has ended$/;
const REFUNDED = /^We have refunded/;

const open = (path: string) => site.client().get(path);
const cancel = ({ subscription }: Subscriber, cancelAtPeriodEnd = true) =>
  stripe.test.update(subscription, { cancelAtPeriodEnd });
const listed = async (standing: string) =>
  (await desk.props(`/admin/memberships?standing=${standing}`)).list.rows;

async function countOf({ email }: { email: string }, subject: RegExp) {
  await site.mailSettled();
  return site.inbox.all(email).filter((mail) => subject.test(mail.subject)).length;
}

/** The lines on the member's own page, newest first. */
async function historyOf({ page }: { page: { path: string } }) {
  const { history } = await desk.props<{ history: { what: string; amount?: string }[] }>(page.path);
  return history.map(({ what, amount }) => [what.replace(' (test mode)', ''), amount].join(' ').trim());
}

/** Delivers the waiting events backwards, then again in order, and compares with Stripe on top. */
async function settleBadly() {
  stripe.catchUp();
  const events = stripe.webhooks.take();
  for (const event of [...events.toReversed(), ...events]) {
    await stripe.webhooks.send(event);
    await worked();
  }
  await reconcile();
}

function firstCharge(member: Subscriber) {
  const [charge] = member.charges();
  if (!charge) throw new Error('They were never charged');
  return charge;
}

describe('a cancellation', () => {
  it('after the package is confirmed once, shows at the desk, and can be undone', async () => {
    const member = await subscriber('monthly');
    await sendPackages(site, member);
    cancel(member);
    await settleBadly();

    const mail = await site.inbox.next(member.email, CANCELED);
    expect(mail.html).toContain('Canceled, and you will not be charged again');
    const { path, token } = linkIn(mail, '/membership');
    expect((await open(path)).text).toContain('Canceled, and you will not be charged again');
    expect(await listed('not-renewing')).toMatchObject([{ id: member.id, renewal: 'canceled' }]);
    expect((await open(member.plans.path).expect(303)).headers.location).toMatch(/^\/membership\?token/);

    stripe.misbehave = () => 500;
    await site.post('/membership/renewal', { token }).expect(503);
    stripe.misbehave = undefined;
    for (let click = 0; click < 2; click++) await site.post('/membership/renewal', { token }).expect(200);
    await settle();
    expect(member.subscription.cancelAtPeriodEnd).toBe(false);
    expect(await listed('not-renewing')).toEqual([]);
    expect([await countOf(member, CANCELED), await countOf(member, /will renew$/)]).toEqual([1, 1]);

    cancel(member);
    await settle();
    clock.moveBy(32 * DAY_MS);
    await settleBadly();
    expect(await countOf(member, CANCELED)).toBe(2);
    expect((await historyOf(member)).filter((line) => /cancel/i.test(line))).toEqual([
      'Subscription canceled',
      'Cancellation undone',
      'Subscription canceled',
    ]);
  });

  it('is not mailed when it is old, or while another subscription renews', async () => {
    const [long, twice] = [await subscriber('semi-annual'), await subscriber()];
    stripe.test.subscribe(twice.customer, twice.subscription.price);
    clock.moveBy(60_000); // Stripe's times are whole seconds, and the cancellation is to be the later line.
    cancel(twice);
    cancel(long);
    stripe.webhooks.pending.splice(-1);
    await settle();
    clock.moveBy(40 * DAY_MS);
    await reconcile();
    expect((await historyOf(long))[0]).toBe('Subscription canceled');
    expect([await countOf(long, CANCELED), await countOf(twice, CANCELED)]).toEqual([0, 0]);
  });

  it('does not promise that nothing is charged while a failed renewal is still tried', async () => {
    const member = await subscriber('monthly');
    stripe.test.setCard(member.customer, false);
    clock.moveBy(32 * DAY_MS);
    stripe.catchUp();
    cancel(member);
    await settle();
    const mail = await site.inbox.next(member.email, CANCELED);
    for (const text of [mail.html, (await open(member.page.path)).text]) {
      expect(text).toContain('may still be charged');
      expect(text).not.toContain('not be charged again');
    }
  });
});

describe('a failed renewal', () => {
  it('is mailed once each time, with a link that opens the portal only until it is paid', async () => {
    const member = await subscriber('monthly');
    for (const times of [1, 2]) {
      stripe.test.setCard(member.customer, false);
      clock.moveBy(32 * DAY_MS);
      await settleBadly();
      const { path } = linkIn(await site.inbox.next(member.email, FAILED), '/membership/card');
      const portal = (await open(path).expect(303)).headers.location ?? '';
      await postAtStripe(portal, { card: GOOD_CARD }).expect(200);
      await settleBadly();
      expect((await open(path).expect(303)).headers.location).toMatch(/^\/membership\?token/);
      expect(await countOf(member, FAILED)).toBe(times);
    }
  });

  it('that ends the membership is mailed once, and they are welcomed back with another card', async () => {
    const member = await subscriber('monthly');
    await sendPackages(site, member);
    stripe.test.setCard(member.customer, false);
    // The club never sees the renewal failing, only its end.
    clock.moveBy(55 * DAY_MS);
    await settleBadly();
    const plans = linkIn(await site.inbox.next(member.email, LAPSED), '/membership/plans');
    await postAtStripe(await checkout({ plans }), { card: GOOD_CARD }).expect(303);
    await settleBadly();

    expect((await site.inbox.next(member.email, /^Good to have you back/)).text).toMatch(
      /Paid months left: 3/,
    );
    const subjects = [LAPSED, CANCELED, FAILED, /you back/, /^Welcome/];
    expect(await Promise.all(subjects.map((subject) => countOf(member, subject)))).toEqual([1, 0, 0, 1, 1]);
    expect((await historyOf(member)).slice(0, 3)).toEqual([
      'Paid by card $57',
      'Rejoined',
      'Subscription ended unpaid',
    ]);
  });
});

it('each refund is mailed once, and the history adds up to what went back', async () => {
  const member = await subscriber();
  const charge = firstCharge(member);
  stripe.test.refund(charge, 1900);
  await settleBadly();
  expect((await site.inbox.next(member.email, REFUNDED)).subject).toContain('$19');
  const [review] = await reviewsOf(desk, member);
  await desk
    .post(`/admin/payments/${review?.id ?? ''}/settlement`, { months: -1, quietly: true })
    .expect(200);

  const failing = stripe.test.refund(charge, 500);
  await settle();
  stripe.test.failRefund(failing);
  await settle();
  stripe.test.refund(charge);
  await settleBadly();
  expect((await site.inbox.next(member.email, /refunded \$38/)).text).toContain('2 unused months');
  expect([await countOf(member, REFUNDED), await countOf(member, /taken off/)]).toEqual([3, 0]);
  expect(await historyOf(member)).toEqual([
    'Payment refunded $38',
    'Refund failed $5',
    'Part of a payment refunded $5',
    'Taken back by the club',
    'Part of a payment refunded $19',
    'Paid by card $57',
  ]);
});

it('months recorded by hand are mailed without the reason, unless the operator says not to', async () => {
  const member = await cashMember(site, desk, 1);
  const record = (form: object) =>
    desk.post(`${member.path}/months`, { reason: 'Hush', ...form }).expect(200);
  await record({ months: 2, amount: '50' });
  const added = await site.inbox.next(member.email, /^2 months added/);
  expect(added.text).toMatch(/received your \$50[^]*Paid months left: 3/);
  expect(added.html).not.toContain('Hush');
  await record({ months: -1 });
  await site.inbox.next(member.email, /^1 month taken off/);
  await record({ months: -2, quietly: 'on' });
  await record({ months: 1 });
  await site.inbox.next(member.email, /^Good to have you back/);

  expect(await countOf(member, /added|taken off/)).toBe(2);
  expect(await historyOf(member)).toEqual([
    'Added by the club',
    'Rejoined',
    'Taken back by the club',
    'Taken back by the club',
    'Paid to the club $50',
    'Added by the club',
  ]);
});

it('a corrected address gets working links, and only a member’s does', async () => {
  const [member, waiting] = [await cashMember(site, desk), await waitingPerson(site)];
  await sendPackages(site, member);
  const moved = { email: newEmail('moved') };
  await desk.post(`${member.path}/address`, moved).expect(200);
  const mail = await site.inbox.next(moved.email, /now at this address$/);
  for (const path of ['/membership', '/cards/wallet']) await open(linkIn(mail, path).path).expect(200);
  await open(member.page.path).expect(410);

  await desk.post(`${waiting.path}/address`, { ...moved, merge: true }).expect(200);
  expect(await countOf(moved, /now at this address$/)).toBe(1);
});

it('a cash member’s last package says how to pay again, and the desk lists them until they do', async () => {
  const [last, more] = [await cashMember(site, desk, 1), await cashMember(site, desk, 2)];
  // Whatever day it is now, both have reached their first month by the next 15th.
  clock.moveTo(`${addMonths(site.app.get(Clock).today().month, 1)}-14T20:00Z`);
  await pick(desk, thisShipment(site), await stockedPartners(site, 30));
  await sendNow(site, desk);
  expect((await site.inbox.next(last.email, PACKAGE)).text).toMatch(/To pay for more\s+months/);
  expect((await site.inbox.next(more.email, PACKAGE)).text).not.toContain('To pay');

  const outcome = await site.inbox.next(desk.operator().email, /shipment: /);
  expect(linkIn(outcome, '/admin/memberships').path).toBe('/admin/memberships?standing=to-ask');

  const toAsk = async () => (await listed('to-ask')).map(({ id }) => id);
  expect(await toAsk()).toContain(last.id);
  expect(await toAsk()).not.toContain(more.id);
  await desk.post(`${last.path}/months`, { months: 3, reason: 'Cash again' }).expect(200);
  expect(await toAsk()).not.toContain(last.id);
});

it('a mail that waited says what is true as it leaves, or does not leave', async () => {
  const member = await subscriber();
  site.inbox.misbehave.set(member.email, { at: 'recipient', answer: 451 });
  cancel(member);
  await settle();
  cancel(member, false);
  await settle();
  await site.mailSettled();
  await desk.post(`${member.path}/months`, { months: 4, reason: 'A gift', quietly: true }).expect(200);
  await site.acceptMailAgain(member.email);
  await site.sql(`UPDATE outbox SET due_at = now() WHERE state = 'waiting'`);
  expect((await site.inbox.next(member.email, /will renew$/)).text).toContain('Paid months left: 7');
  expect(await countOf(member, CANCELED)).toBe(0);
});

it('an upgraded club mails nobody about what it knew before', async () => {
  const [canceled, failing, refunded] = [await subscriber(), await subscriber('monthly'), await subscriber()];
  stripe.test.setCard(failing.customer, false);
  clock.moveBy(32 * DAY_MS);
  cancel(canceled);
  stripe.test.refund(firstCharge(refunded), 1000);
  await settle();
  const everyone = [canceled, failing, refunded];
  const notices = async () => {
    await site.mailSettled();
    const subjects = everyone.flatMap(({ email }) => site.inbox.all(email).map(({ subject }) => subject));
    return subjects.filter((subject) => !PACKAGE.test(subject));
  };
  const before = await notices();

  const runner = site.app.get(DataSource).createQueryRunner();
  const migration = new MembershipEvents1798420000000();
  await migration.down(runner);
  await migration.up(runner);
  await runner.release();
  for (const { customer, email } of everyone) stripe.test.changeEmail(customer, email);
  await settleBadly();
  expect(await notices()).toEqual(before);
  expect((await membershipAt(desk, refunded)).ledger.map(({ amount }) => amount)).toContain('$10');
});
