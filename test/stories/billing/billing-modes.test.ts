import { afterEach, beforeEach, describe, expect, it } from '@jest/globals';
import { linkIn } from '../../support/inbox.js';
import { membershipAt, monthsOf, reviewsOf, sendPackages } from '../../support/members.js';
import { DAY_MS, usePayingClub } from '../../support/paying.js';

const club = usePayingClub();
const { site, desk, stripe, subscriber, settle } = club;

type Member = Awaited<ReturnType<typeof subscriber>>;

afterEach(() => {
  for (const subscription of stripe.test.subscriptions) stripe.test.cancel(subscription);
  stripe.webhooks.take();
});

async function daysPass(days: number) {
  club.clock.moveBy(days * DAY_MS);
  await settle();
}

async function press(member: Member, action: 'pause' | 'resumption') {
  await desk.post(`${member.path}/${action}`).expect(200);
  await settle();
}

/** Their standing, their months, what they have been charged, and what waits for an operator. */
async function accountOf(member: Member) {
  const { standing, summary } = await membershipAt(desk, member);
  const charged = member.charges().map(({ invoice }) => invoice.cents);
  return [
    standing,
    summary?.monthsLeft,
    charged,
    (await reviewsOf(desk, member)).map(({ problem }) => problem),
  ];
}

async function portalOf(member: Member) {
  await site.post('/membership', { email: member.email }).expect(200);
  const link = linkIn(await site.inbox.next(member.email, /^Your membership at/), '/membership/portal');
  return (await site.client().get(link.path)).headers.location ?? '';
}

const semiAnnual = () => stripe.test.prices.find(({ lookupKey }) => lookupKey?.includes('semi-annual'))?.id;

describe.each(['flexible', 'classic'] as const)('in %s billing mode', (mode) => {
  beforeEach(() => void (stripe.test.billingMode = mode));

  it('resuming with no month left bills a whole period at once', async () => {
    const member = await subscriber('monthly');
    await sendPackages(site, member);
    await press(member, 'pause');
    await daysPass(40);
    await press(member, 'resumption');
    expect(await accountOf(member)).toEqual(['member', 1, [2500, 2500], []]);
    await daysPass(27);
    expect(member.charges()).toHaveLength(2);
  });

  it('a change of plan in the portal bills the new plan once, even with no webhook', async () => {
    const member = await subscriber('monthly');
    await daysPass(10);
    const portal = await portalOf(member);
    await club.postAtStripe(portal, { price: semiAnnual() }).expect(200);
    await club.reconcile();
    expect(await accountOf(member)).toEqual(['member', 7, [2500, 9000], []]);
    await daysPass(170);
    await club.reconcile();
    expect(member.charges()).toHaveLength(2);
  });

  it('a change of plan during a pause is billed only when the waiting months run out', async () => {
    const member = await subscriber('monthly');
    await press(member, 'pause');
    stripe.test.changePlan(member.subscription, stripe.test.addPrice(9000, 6));
    await settle();
    await press(member, 'resumption');
    expect(await accountOf(member)).toEqual(['member', 1, [2500], []]);
    await daysPass(33);
    expect(await accountOf(member)).toEqual(['member', 7, [2500, 9000], []]);
  });

  it('another price for the same period waits for the renewal', async () => {
    const member = await subscriber('monthly');
    stripe.test.changePlan(member.subscription, stripe.test.addPrice(2500, 1));
    await settle();
    expect(member.charges()).toHaveLength(1);
  });

  it('a cancellation in the portal is confirmed, can be undone, and otherwise ends the subscription', async () => {
    const member = await subscriber('monthly');
    const portal = await portalOf(member);
    await club.postAtStripe(portal, { cancel: 'yes' }).expect(200);
    expect(member.subscription.cancelAtPeriodEnd).toBe(mode === 'classic');
    await settle();
    const { token } = linkIn(await site.inbox.next(member.email, /is canceled$/), '/membership');
    await site.post('/membership/renewal', { token }).expect(200);
    await site.inbox.next(member.email, /will renew$/);
    await daysPass(32);
    expect(await accountOf(member)).toEqual(['member', 2, [2500, 2500], []]);

    await club.postAtStripe(portal, { cancel: 'yes' }).expect(200);
    await daysPass(32);
    expect([member.subscription.status, member.charges().length]).toEqual(['canceled', 2]);
  });

  it.each(['void', 'keep_as_draft', 'mark_uncollectible'] as const)(
    'after a renewal that a pause at Stripe skipped by %s, the next comes when the months run out',
    async (pauseBehavior) => {
      const [waiting, usedUp] = [await subscriber('monthly'), await subscriber('monthly')];
      await sendPackages(site, usedUp);
      for (const { subscription } of [waiting, usedUp])
        stripe.test.update(subscription, { isCollectionPaused: true, pauseBehavior });
      await settle();
      await daysPass(40);
      expect(await accountOf(waiting)).toEqual(['paused', 1, [2500], []]);

      for (const member of [waiting, usedUp]) await press(member, 'resumption');
      expect(await accountOf(usedUp)).toEqual(['member', 1, [2500, 2500], []]);
      expect(await accountOf(waiting)).toEqual(['member', 1, [2500], []]);
      expect(waiting.subscription.status).toBe('trialing');
      expect((await membershipAt(desk, waiting)).summary?.renewsOn).toMatch(/ 16, /);
    },
  );

  it('resuming in Stripe’s dashboard moves the renewal as resuming here does, and only once', async () => {
    const [waiting, usedUp] = [await subscriber('quarterly'), await subscriber('monthly')];
    for (const member of [waiting, usedUp]) {
      await sendPackages(site, member);
      await press(member, 'pause');
    }
    await daysPass(100);
    for (const { subscription } of [waiting, usedUp])
      stripe.test.update(subscription, { isCollectionPaused: false });
    await settle();
    await daysPass(1);
    await club.reconcile();
    expect(await accountOf(usedUp)).toEqual(['member', 1, [2500, 2500], []]);
    expect(await accountOf(waiting)).toEqual(['member', 2, [5700], []]);
    expect(waiting.subscription.status).toBe('trialing');
    expect((await membershipAt(desk, waiting)).summary?.renewsOn).toMatch(/ 16, /);
  });
});

describe('in flexible billing mode alone', () => {
  beforeEach(() => void (stripe.test.billingMode = 'flexible'));

  async function pausedByStatus(plan: string, days: number) {
    const member = await subscriber(plan);
    await sendPackages(site, member);
    stripe.test.pause(member.subscription);
    await daysPass(days);
    return member;
  }

  it('resuming from the status paused with no month left is paid at once, and stays resumed', async () => {
    const member = await pausedByStatus('monthly', 40);
    await press(member, 'resumption');
    await daysPass(2);
    expect(await accountOf(member)).toEqual(['member', 1, [2500, 2500], []]);
  });

  it('with a card that fails, it is a failed renewal like any other', async () => {
    const member = await pausedByStatus('monthly', 40);
    stripe.test.setCard(member.customer, false);
    await press(member, 'resumption');
    await site.inbox.next(member.email, /did not go through$/);
    stripe.test.setCard(member.customer, true);
    await settle();
    expect(await accountOf(member)).toEqual(['member', 1, [2500, 2500], []]);
  });

  it('with months left, the renewal moves to when they run out, also if Stripe refuses that at first', async () => {
    const member = await pausedByStatus('quarterly', 100);
    let refusals = 0;
    stripe.misbehave = (route) => (route === 'POST /subscriptions/:id' && refusals++ === 0 ? 400 : undefined);
    await press(member, 'resumption');
    expect(await accountOf(member)).toEqual(['member', 2, [5700], []]);
    await daysPass(64);
    expect(await accountOf(member)).toEqual(['member', 5, [5700, 5700], []]);
  });

  it('the status paused does not pass for the undoing of a cancellation', async () => {
    const member = await subscriber();
    stripe.test.cancelInPortal(member.subscription);
    await settle();
    stripe.test.pause(member.subscription);
    await settle();
    await site.mailSettled();
    expect(site.inbox.all(member.email).filter(({ subject }) => subject.endsWith('will renew'))).toEqual([]);
  });

  it('a change of plan whose prorations wait for the next invoice is left to that invoice', async () => {
    const member = await subscriber('monthly');
    stripe.test.changePlan(member.subscription, stripe.test.addPrice(9000, 6), { prorate: 'later' });
    await settle();
    expect([member.subscription.status, await monthsOf(desk, member)]).toEqual(['active', 1]);
    expect(member.charges()).toHaveLength(1);
  });
});
