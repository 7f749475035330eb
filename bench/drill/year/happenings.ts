import { firstPlans } from '../../../src/club/plans.js';
import type { Subscription } from '../../../test/support/stripe/records.js';
import { some, together, type Club } from './club.js';
import { ownerOf, type Diner } from './diner.js';
import { tokenOf } from './mailboxes.js';

interface Member {
  diner: Diner;
  subscription: Subscription;
}

interface Happening {
  /** Of the members to whom it can happen, each month. */
  percent: number;
  canHappenTo: (member: Member) => boolean;
  happen: (club: Club, member: Member) => unknown;
}

const isRenewing = ({ diner, subscription }: Member): boolean =>
  subscription.status === 'active' && !subscription.cancellation && !diner.isPaused;

const anyone = (): boolean => true;

/** What befalls members. Plans, cards, cancellations and refunds are changed at Stripe, and the rest at the club. */
export const happenings: Record<string, Happening> = {
  resumed: {
    percent: 50,
    canHappenTo: ({ diner }) => diner.isPaused,
    happen: (club, { diner }) => setPaused(club, diner, false),
  },
  'cards mended': {
    percent: 50,
    canHappenTo: ({ subscription }) => subscription.status === 'past_due',
    happen: ({ stripe }, { subscription }) => stripe.test.setCard(subscription.customer, true),
  },
  'cards expired': {
    percent: 10,
    canHappenTo: (member) => isRenewing(member) && member.subscription.price.months === 1,
    happen: ({ stripe }, { subscription }) => stripe.test.setCard(subscription.customer, false),
  },
  paused: {
    percent: 4,
    canHappenTo: isRenewing,
    happen: (club, { diner }) => setPaused(club, diner, true),
  },
  'changed plan': {
    percent: 3,
    canHappenTo: isRenewing,
    happen({ stripe: { test }, random }, { subscription }) {
      const [plan] = random.shuffled(firstPlans.filter(({ months }) => months !== subscription.price.months));
      const price = test.prices.find(({ months }) => months === plan?.months);
      if (price) test.changePlan(subscription, price);
    },
  },
  canceled: {
    percent: 3,
    canHappenTo: isRenewing,
    happen: ({ stripe }, { subscription }) => stripe.test.cancelInPortal(subscription),
  },
  refunded: {
    percent: 2,
    canHappenTo: isRenewing,
    happen({ stripe: { test } }, { subscription }) {
      const last = test.charges.findLast(({ invoice }) => invoice.subscription === subscription);
      if (last && test.refunded(last) === 0) test.refund(last);
    },
  },
  'changed address': {
    percent: 2,
    canHappenTo: anyone,
    happen: (club, { diner }) => changeAddress(club, diner),
  },
  'mailboxes gone': {
    percent: 1,
    canHappenTo: isRenewing,
    happen: ({ clock }, { diner }) => (diner.mailboxGoneSince = clock.now()),
  },
  erased: {
    percent: 1,
    canHappenTo: anyone,
    async happen({ desk, diary, clock }, { diner }) {
      await desk.post(`${diner.deskPath}/erasure`);
      diner.isErased = true;
      diary.erased.set(diner.name, clock.now());
      diary.close(diner.email, clock.now());
    },
  },
};

/** Everyone who has ever paid, by Stripe's books, and has not been erased. */
export function membersOf({ stripe, diners }: Club): Member[] {
  const begun = stripe.test.subscriptions.filter(({ status }) => !status.startsWith('incomplete'));
  const subscriptions = new Map(begun.map((one) => [ownerOf(one.customer.email), one]));
  return diners.flatMap((diner) => {
    const subscription = subscriptions.get(diner.name);
    return subscription && !diner.isErased ? { diner, subscription } : [];
  });
}

/** Picks this month's happenings, at most one for a member, and gives the function that lets them happen. */
export function drawHappenings(club: Club): () => Promise<void> {
  const free = new Set(membersOf(club).filter(({ diner }) => !diner.mailboxGoneSince));
  const drawn = Object.entries(happenings).flatMap(([name, { percent, canHappenTo, happen }]) =>
    some(club, percent, [...free].filter(canHappenTo)).map((member) => {
      free.delete(member);
      return { name, happen, member };
    }),
  );
  return () =>
    together(drawn, async ({ name, happen, member }) => {
      await happen(club, member);
      club.diary.note(name);
    });
}

export async function changeAddress({ desk, diary, clock }: Club, diner: Diner): Promise<void> {
  await desk.post(`${diner.deskPath}/address`, { email: diner.nextEmail });
  diary.close(diner.email, clock.now());
  diner.move();
}

/** On their own page. Someone whose link went to an earlier address asks the operator. */
async function setPaused(club: Club, diner: Diner, isPaused: boolean): Promise<void> {
  const { mailboxes, visitor, desk, diary, clock } = club;
  const last = diary.pauses.findLast(({ owner }) => owner === diner.name);
  if (last) last.to ??= clock.now();
  const action = isPaused ? 'pause' : 'resumption';
  const token = tokenOf(mailboxes.linkTo('/membership', diner.email));
  await (token ? visitor.post(`/membership/${action}`, { token }) : desk.post(`${diner.deskPath}/${action}`));
  diner.isPaused = isPaused;
  if (isPaused) diary.pauses.push({ owner: diner.name, from: clock.now() });
}
