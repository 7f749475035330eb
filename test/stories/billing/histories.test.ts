import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { firstPlans } from '../../../src/club/plans.js';
import { membershipAt, questionsAt, reviewsOf, sendPackages } from '../../support/members.js';
import { DAY_MS, usePayingClub } from '../../support/paying.js';
import { paymentsOf } from '../../support/stripe/audit.js';

const club = usePayingClub();
const { site, desk, stripe } = club;

type Member = Awaited<ReturnType<typeof club.subscriber>> & { packages: number };

const PAUSE_BEHAVIORS = ['void', 'keep_as_draft', 'mark_uncollectible'] as const;

const planAt = (index: number) => firstPlans[index % firstPlans.length] ?? { id: '', price: 0, months: 0 };
const dayIn = (days: number) =>
  new Date(club.clock.now().getTime() + days * DAY_MS).toISOString().slice(0, 10);
const whileRunning =
  (change: (member: Member, choice: number) => void) => (member: Member, choice: number) => {
    if (!member.subscription.endedAt) change(member, choice);
  };

/** One of their charges of which nothing but a part has gone back. */
function keptCharge(member: Member, choice: number) {
  const returned = paymentsOf(stripe.test).flatMap(({ invoiceId, isReturned }) =>
    isReturned ? invoiceId : [],
  );
  const kept = member.charges().filter(({ invoice }) => !returned.includes(invoice.id));
  return kept[choice % kept.length];
}

async function answerQuestions() {
  for (const { id } of await questionsAt(desk))
    await desk.post(`/admin/payments/prices/${id}`, { plan: 'monthly' }).expect(200);
}

/** What can happen to a member. `choice` picks the plan, the charge or the number of days. */
const happenings = {
  'time passes': async (_, days) => {
    club.clock.moveBy(days * DAY_MS);
    stripe.catchUp();
    await club.seeToPrices();
  },
  'a package leaves': async (member) => void (member.packages += (await sendPackages(site, member)).length),
  'the card fails': ({ customer }) => stripe.test.setCard(customer, false),
  'the card is mended': ({ customer }) => stripe.test.setCard(customer, true),
  'they pause here': ({ page }) => site.post('/membership/pause', { token: page.token }).expect(200),
  'they resume here': ({ page }) => site.post('/membership/resumption', { token: page.token }).expect(200),
  'they pause until a day': ({ page }, days) =>
    site.post('/membership/pause', { token: page.token, until: dayIn(days + 1) }).expect(200),
  // It is refused once that month's package has left.
  'they skip a month': ({ page }, choice) =>
    site.post('/membership/skip', { token: page.token, month: dayIn(choice).slice(0, 7) }),
  'they take their skips back': async (member) => {
    for (const { month } of (await membershipAt(desk, member)).skips.skipped)
      await site.post('/membership/unskip', { token: member.page.token, month }).expect(200);
  },
  'Stripe pauses or resumes': whileRunning(({ subscription }, choice) => {
    const { status, billingMode, isCollectionPaused } = subscription;
    if (status === 'paused') stripe.test.resume(subscription, { restart: choice % 2 === 0 });
    else if (status === 'active' && billingMode === 'flexible' && choice % 4 === 0)
      stripe.test.pause(subscription);
    else
      stripe.test.update(subscription, {
        isCollectionPaused: !isCollectionPaused,
        pauseBehavior: PAUSE_BEHAVIORS[choice % 3],
      });
  }),
  'the plan changes': whileRunning(({ subscription }, choice) => {
    if (subscription.status === 'paused') return;
    const { price, months } = planAt(choice);
    stripe.test.changePlan(subscription, stripe.test.addPrice(price * 100, months), {
      prorate: choice % 4 === 0,
      resetAnchor: choice % 5 < 3,
    });
  }),
  'their plan is repriced, and its subscribers given notice': async ({ subscription }, choice) => {
    const { id, price } = firstPlans.find(({ months }) => months === subscription.price.months) ?? planAt(0);
    await desk.post(`/admin/plans/${id}`, { price: String(price + (choice % 5) - 1) });
    await desk.post(`/admin/plans/${id}/price-notice`);
    await site.mailSettled();
  },
  'the owner gives them a price of their own': whileRunning(({ subscription }, choice) => {
    const price = stripe.test.addPrice(1001 + choice, subscription.price.months);
    if (subscription.status !== 'paused') stripe.test.changePlan(subscription, price);
  }),
  'the owner says what prices mean': () => answerQuestions(),
  'money is refunded': (member, choice) => {
    const charge = keptCharge(member, choice);
    if (charge) stripe.test.refund(charge, choice % 3 === 0 ? 1 : undefined);
  },
  'a dispute ends': (member, choice) => {
    const charge = keptCharge(member, choice);
    if (charge) stripe.test.dispute(charge, choice % 3 === 0 ? 'won' : 'lost');
  },
  'they cancel': whileRunning(({ subscription }, choice) =>
    choice % 3 === 0 ? stripe.test.cancel(subscription) : stripe.test.cancelInPortal(subscription),
  ),
  'they come back': (member) => {
    const { customer, subscription } = member;
    if (subscription.endedAt && customer.cardWorks)
      member.subscription = stripe.test.subscribe(customer, subscription.price, {
        billingMode: subscription.billingMode,
      });
  },
} satisfies Record<string, (member: Member, choice: number) => unknown>;

const names = Object.keys(happenings) as (keyof typeof happenings)[];
const step = fc.record({
  what: fc.constantFrom(...names, 'time passes', 'time passes', 'the card is mended', 'they skip a month'),
  choice: fc.integer({ min: 1, max: 70 }),
  who: fc.nat(1),
  /** Which of the events so far arrive now. One may come again and again, or never. */
  arrivals: fc.array(fc.nat(), { maxLength: 3 }),
});
const joining = fc.record({ plan: fc.nat(2), percentOff: fc.constantFrom(0, 0, 50, 100) });

async function expectLedgerToMatchStripe(member: Member) {
  const paid = paymentsOf(stripe.test).filter(
    ({ customer, months }) => customer === member.customer && months > 0,
  );
  const rows = await site.sql<{
    source: string;
    kind: string;
    months: number;
    cents: number;
    reverses: string | null;
  }>('SELECT ledger.* FROM ledger JOIN memberships ON memberships.id = membership_id WHERE person_id = $1', [
    member.id,
  ]);
  const entered = rows.filter(({ kind }) => kind === 'payment');
  expect(
    entered
      .map(({ source, months, cents }) => [
        source,
        months,
        cents,
        rows.some(({ reverses }) => reverses === source),
      ])
      .sort(),
  ).toEqual(
    paid
      .map(({ invoiceId, months, cents, isReturned }) => [`invoice:${invoiceId}`, months, cents, isReturned])
      .sort(),
  );

  // A package that left before its payment went back is the club's loss, and takes no other month.
  const monthsIn = (payments: { months: number }[]) => payments.reduce((sum, { months }) => sum + months, 0);
  const returned = monthsIn(paid.filter(({ isReturned }) => isReturned));
  const lost = returned + monthsIn(rows.filter(({ reverses }) => reverses));
  expect(lost).toBeGreaterThanOrEqual(0);
  expect(lost).toBeLessThanOrEqual(member.packages);
  const { summary, standing } = await membershipAt(desk, member);
  expect(summary?.monthsLeft).toBe(monthsIn(paid) - returned - member.packages + lost);
  expect(summary?.monthsLeft).toBeGreaterThanOrEqual(0);

  expect((await reviewsOf(desk, member)).map(({ problem }) => problem)).not.toContain('unknown-price');

  const { endedAt, isCollectionPaused, status } = member.subscription;
  expect(summary?.isSubscribed).toBe(!endedAt);
  expect(summary?.renewalUnsent).toBe(false);
  if (!endedAt && standing !== 'ended')
    expect(standing === 'paused').toBe(isCollectionPaused || status === 'paused');
}

/** The club moves renewals and bills new plans itself, and must never do so twice. */
function expectNoPeriodBilledTwice({ customer }: Member) {
  const periods = stripe.test.invoices
    .filter(({ subscription, status }) => subscription.customer === customer && status === 'paid')
    .flatMap(({ subscription, lines }) =>
      lines
        .filter(({ cents }) => cents > 0)
        .map(({ price, start }) => `${subscription.id} ${price.id} ${start}`),
    );
  expect(periods).toEqual([...new Set(periods)]);
}

it('after a reconciliation the ledger equals what was paid, whatever happened and however its events came', async () => {
  const history = fc.asyncProperty(
    fc.tuple(joining, joining),
    fc.array(step, { minLength: 25, maxLength: 40 }),
    async (joiners, steps) => {
      const members: Member[] = [];
      // Each history has one member in each billing mode.
      for (const [index, { plan, percentOff }] of joiners.entries()) {
        stripe.test.billingMode = index === 0 ? 'flexible' : 'classic';
        members.push({ ...(await club.subscriber(planAt(plan).id, percentOff)), packages: 0 });
      }

      for (const { what, choice, who, arrivals } of steps) {
        const member = members[who];
        if (member) await happenings[what](member, choice);
        const { pending } = stripe.webhooks;
        for (const event of arrivals.flatMap((index) => pending[index % pending.length] ?? [])) {
          expect(await stripe.webhooks.send(event)).toBe(200);
        }
        if (choice % 2 === 0) await club.worked();
      }

      club.clock.moveBy(DAY_MS);
      await club.schedulesRun('pause-ends', 'renewals');
      await club.worked();
      await club.reconcile();
      await answerQuestions();
      await club.worked();
      await club.reconcile();
      for (const member of members) await expectLedgerToMatchStripe(member);
      members.forEach(expectNoPeriodBilledTwice);
      for (const { subscription } of members) stripe.test.cancel(subscription);
    },
  );
  await fc.assert(history, { seed: 2031, numRuns: Number(process.env.HISTORIES ?? 5), endOnFailure: true });

  const kinds = await site.sql<{ kind: string }>('SELECT DISTINCT kind FROM ledger ORDER BY kind');
  expect(kinds.map(({ kind }) => kind)).toEqual(['dispute', 'package', 'payment', 'refund']);
  expect(await site.sql(`SELECT FROM price_changes WHERE outcome = 'made'`)).not.toEqual([]);
  expect(stripe.test.subscriptions.filter(({ metadata }) => metadata?.club_put_off_to)).not.toEqual([]);
  expect(await site.sql('SELECT FROM price_meanings WHERE is_answer')).not.toEqual([]);
}, 600_000);
