import type { Subscription } from '../../../test/support/stripe/records.js';
import { monthAfter, monthOf, startOf } from './audit/calendar.js';
import { isPackage, monthNamedIn } from './audit/kinds-of-mail.js';
import { some, together, type Club } from './club.js';
import { ownerOf, type Diner } from './diner.js';
import { tokenOf } from './mailboxes.js';
import { plansOnOffer } from './prices.js';

interface Member {
  diner: Diner;
  /** Without one, they pay by hand or had a gift. */
  subscription?: Subscription;
}

type Subscriber = Required<Member>;

interface Happening {
  /** Of the members to whom it can happen, each time. */
  percent: number;
  /** Gives what would happen to this member, or false when it cannot. */
  to: (member: Member, club: Club) => false | (() => unknown);
}

export function isRenewing(member: Member, { diary }: Club): member is Subscriber {
  const { diner, subscription } = member;
  const isRunning = subscription?.status === 'active' || subscription?.status === 'trialing';
  return isRunning && !subscription.cancellation && !diner.isPausedAt(diary.now);
}

function expectsPackages(member: Member, club: Club): boolean {
  const { diner, subscription } = member;
  if (subscription) return isRenewing(member, club);
  const had = new Set(club.mailboxes.of(diner.name).filter(isPackage).map(monthNamedIn));
  return diner.monthsByHand > had.size && !diner.isPausedAt(club.diary.now);
}

const thisMonth = ({ diary }: Club): string => monthOf(diary.now);

const resumed: Happening = {
  percent: 50,
  to: ({ diner }, club) =>
    diner.pause !== undefined &&
    !diner.pause.to &&
    (async () => {
      club.diary.does(diner, { kind: 'resumed' });
      diner.pause = undefined;
      await choose(club, diner, 'resumption');
    }),
};

const cardMended: Happening = {
  percent: 50,
  to: ({ diner, subscription }, { stripe, diary }) =>
    subscription?.status === 'past_due' &&
    (() => {
      diary.does(diner, { kind: 'mended a card' });
      stripe.test.setCard(subscription.customer, true);
    }),
};

const paidCash: Happening = {
  percent: 15,
  to: ({ diner, subscription }, { desk, diary }) =>
    !subscription &&
    (async () => {
      diary.does(diner, { kind: 'paid cash', months: 3, cents: 5000 });
      diner.monthsByHand += 3;
      await desk.post(`${diner.deskPath}/months`, { months: 3, amount: '50', reason: 'Cash at the market' });
    }),
};

const skip = (monthsAhead: number): Happening => ({
  percent: 3,
  to(member, club) {
    const [{ diner }, month] = [member, monthAfter(thisMonth(club), monthsAhead)];
    if (!expectsPackages(member, club) || diner.skips.has(month)) return false;
    return () => {
      club.diary.does(diner, { kind: 'skipped', month });
      diner.skips.add(month);
      return choose(club, diner, 'skip', { month });
    };
  },
});

const pause = (backOn: (month: string) => string | undefined): Happening => ({
  percent: 2,
  to: (member, club) =>
    expectsPackages(member, club) &&
    (() => {
      const until = backOn(thisMonth(club));
      club.diary.does(member.diner, { kind: 'paused', until });
      member.diner.pause = { from: club.diary.now, to: until ? startOf(until) : undefined };
      return choose(club, member.diner, 'pause', { until });
    }),
});

/** What befalls members early in a month. Plans, cards, cancellations and refunds are changed at Stripe. */
export const beforeTheHour: Record<string, Happening> = {
  unskipped: {
    percent: 50,
    to: ({ diner }, club) =>
      diner.skips.has(thisMonth(club)) &&
      (() => {
        club.diary.does(diner, { kind: 'unskipped', month: thisMonth(club) });
        diner.skips.delete(thisMonth(club));
        return choose(club, diner, 'unskip', { month: thisMonth(club) });
      }),
  },
  // Some pauses last over a renewal.
  resumed: {
    ...resumed,
    to: (member, club) =>
      member.diner.isPausedAt(startOf(`${thisMonth(club)}-01`)) && resumed.to(member, club),
  },
  'cards mended': cardMended,
  'paid cash': paidCash,
  'cards expired': {
    percent: 10,
    to: (member, club) =>
      isRenewing(member, club) &&
      member.subscription.price.months === 1 &&
      (() => club.stripe.test.setCard(member.subscription.customer, false)),
  },
  skipped: skip(0),
  'skipped a month ahead': skip(1),
  paused: { ...pause(() => undefined), percent: 4 },
  'paused until the 15th': pause((month) => `${month}-15`),
  'paused over the 15th': pause((month) => `${month}-17`),
  'paused until next month': pause((month) => `${monthAfter(month)}-01`),
  'changed plan': {
    percent: 3,
    to(member, club) {
      if (!isRenewing(member, club)) return false;
      const { stripe, diary } = club;
      const others = plansOnOffer(club).filter(({ months }) => months !== member.subscription.price.months);
      const price = stripe.test.prices.findLast(({ cents, metadata }) =>
        others.some((plan) => plan.id === metadata.club_plan && plan.cents === cents),
      );
      if (!price) return false;
      return () => {
        diary.does(member.diner, { kind: 'changed plan' });
        stripe.test.changePlan(member.subscription, price, { resetAnchor: true }); // As the club's portal does.
      };
    },
  },
  canceled: {
    percent: 5,
    to: (member, club) =>
      isRenewing(member, club) &&
      (() => {
        club.diary.does(member.diner, { kind: 'canceled' });
        club.stripe.test.cancelInPortal(member.subscription);
      }),
  },
  refunded: { percent: 2, to: (member, club) => isRenewing(member, club) && refundOf(club, member) },
  'changed address': {
    percent: 2,
    to:
      ({ diner }, club) =>
      () =>
        changeAddress(club, diner),
  },
  'mailboxes gone': {
    percent: 1,
    to: (member, club) =>
      isRenewing(member, club) && (() => (member.diner.mailboxGoneSince = club.diary.now)),
  },
  erased: {
    percent: 1,
    // A pause that came with the sheet is left for February, when someone has to resume.
    to: ({ diner }, club) =>
      !(diner.pause && monthOf(diner.pause.from) === thisMonth(club)) &&
      (async () => {
        club.diary.does(diner, { kind: 'erased' });
        await club.desk.post(`${diner.deskPath}/erasure`);
        diner.isErased = true;
        club.diary.close(diner, 'given up');
      }),
  },
};

/** Only the first of these brings this month's package. */
export const afterTheHour: Record<string, Happening> = {
  'cards mended': cardMended,
  // Every other month, since a small club has one new pause a month and the other kind needs some too.
  'resumed after the hour': {
    ...resumed,
    to: (member, club) => club.diary.shipments.length % 2 === 0 && resumed.to(member, club),
  },
  'paid cash after the hour': paidCash,
};

/** Of their last payment, unless that has gone back already or was the old system's. */
export function refundOf({ stripe, diary }: Club, { diner, subscription }: Subscriber): false | (() => void) {
  const last = stripe.test.charges.findLast(({ invoice }) => invoice.subscription === subscription);
  if (!last || last.created * 1000 < Number(diary.offers[0]?.from) || stripe.test.refunded(last) > 0)
    return false;
  return () => {
    diary.does(diner, { kind: 'refunded' });
    stripe.test.refund(last);
  };
}

/** Everyone who has ever had a month, and has not been erased. */
export function membersOf({ stripe, diners }: Club): Member[] {
  const begun = stripe.test.subscriptions.filter(({ status }) => !status.startsWith('incomplete'));
  const subscriptions = new Map(begun.map((one) => [ownerOf(one.customer.email), one]));
  return diners.flatMap((diner) => {
    const subscription = subscriptions.get(diner.name);
    return (subscription ?? diner.monthsByHand > 0) && !diner.isErased ? { diner, subscription } : [];
  });
}

/** Picks at most one happening for each member who is not `busy`, and gives the function that lets them happen. */
export function draw(club: Club, happenings: Record<string, Happening>, busy: Diner[]): () => Promise<void> {
  const free = new Set(
    membersOf(club).filter(
      ({ diner }) => !diner.mailboxGoneSince && !diner.isSteady && !busy.includes(diner),
    ),
  );
  const drawn = Object.entries(happenings).flatMap(([name, { percent, to }]) => {
    const possible = [...free].flatMap((member) => {
      const happen = to(member, club);
      return happen ? { name, member, happen } : [];
    });
    const chosen = some(club, percent, possible);
    for (const { member } of chosen) free.delete(member);
    return chosen;
  });
  return () =>
    together(drawn, async ({ name, happen }) => {
      await happen();
      club.diary.note(name);
    });
}

export async function changeAddress({ desk, diary }: Club, diner: Diner): Promise<void> {
  await desk.post(`${diner.deskPath}/address`, { email: diner.nextEmail });
  diary.close(diner, 'given up');
  diner.move();
}

/** On their own page. Someone who has no link to it asks the operator. */
function choose(
  { mailboxes, visitor, desk }: Club,
  diner: Diner,
  action: string,
  form = {},
): Promise<string> {
  const token = tokenOf(mailboxes.linkTo('/membership', diner.email));
  return token
    ? visitor.post(`/membership/${action}`, { ...form, token })
    : desk.post(`${diner.deskPath}/${action}`, form);
}
