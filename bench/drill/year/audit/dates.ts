import type { Violations } from '../../verdict.js';
import { DAY_MS, dayOf, endOf, MINUTE_MS, monthOf, startOf, timeOf } from './calendar.js';
import type { Claim } from './due.js';
import type { Entries, Evidence } from './evidence.js';
import { isPriceNotice, isResumption } from './kinds-of-mail.js';
import { billsOf, byOwner, hasDone, type Life } from './lives.js';
import { toldTo, type Subject, type Told } from './told.js';
import { firstChance, isWithin, unheardSpells } from './visits.js';

export const NOTICE_MS = 30 * DAY_MS;

/** A date that was told, with all that is known of the person who was told it. */
interface Case extends Told {
  life: Life;
  claims: Claim[];
  diary: Entries;
  /** The day's first instant, and the next day's. */
  from: Date;
  to: Date;
}

interface Test {
  holds: (told: Case) => boolean;
  /** What else than the member's own doing may move it. Each cause is in the drill's records. */
  isMoved?: (told: Case) => boolean;
}

const isOn = (day: string, date?: Date): boolean => date !== undefined && dayOf(date) === day;

const cameThatDay = ({ claims, day }: Case): boolean => claims.some(({ came }) => isOn(day, came));

/** It was theirs that day, and short stock, a bounce, the outage or a jump of the clock gave the club no chance then. */
const wasHeldUp = ({ claims, day }: Case): boolean =>
  claims.some(({ dueAt, deadline }) => isOn(day, dueAt) && !isOn(day, deadline));

const noneCameSooner = ({ claims, at, from }: Case): boolean =>
  !claims.some(({ came }) => came && came > at && came < from);

/** Until they next did something, such as paying for more. */
function noneCameLater({ life, claims, at, day }: Case): boolean {
  const later = { from: endOf(day.slice(0, 7)), to: life.deeds.find(({ date }) => date > at)?.date };
  return !claims.some(({ came }) => came && isWithin(came, later));
}

const tests: Record<Subject, Test> = {
  'the next package': {
    holds: (told) => cameThatDay(told) && noneCameSooner(told),
    isMoved: (told) =>
      noneCameSooner(told) && (wasHeldUp(told) || cardFailed(told) || pauseEndedInOutage(told)),
  },
  'the final package': {
    holds: (told) => cameThatDay(told) && noneCameLater(told),
    isMoved: (told) => keptAMonth(told) || (wasHeldUp(told) && noneCameLater(told)),
  },
  'a renewal': {
    holds: (told) => firstBill(told) !== undefined,
    isMoved: (told) => renewalWaitedLonger(told),
  },
  'a subscription’s end': {
    holds: ({ life, day }) => life.subscriptions.some(({ ended }) => ended && dayOf(ended) === day),
  },
  'a pause’s end': {
    holds({ life, diary, from, at }) {
      const resumed = life.mails.find((mail) => isResumption(mail) && mail.date > at)?.date;
      return resumed !== undefined && isWithin(resumed, { from, to: firstChance(diary, from)?.to });
    },
  },
  'a new price': {
    holds: (told) => firstBill(told, told.cents) !== undefined,
    isMoved: (told) =>
      cardFailed(told) || endedUnpaid(told) || renewalWaitedLonger(told) || noticeCouldNotCount(told),
  },
};

/** That day's bill, unless another came between the telling and the day. */
function firstBill({ life, at, from, to }: Case, cents?: number): object | undefined {
  const bills = billsOf(life).filter((bill) => !cents || bill.cents === cents);
  if (bills.some(({ date }) => isWithin(date, { from: at, to: from }))) return undefined;
  return bills.find(({ date }) => isWithin(date, { from, to }));
}

/** From a minute before they were told, since Stripe's news can come just behind a mail. */
function cardFailed({ life, at, to }: Case): boolean {
  const from = new Date(at.getTime() - MINUTE_MS);
  return billsOf(life).some(
    ({ date, paid }) => isWithin(date, { from, to }) && paid?.getTime() !== date.getTime(),
  );
}

/** Their last bill was never paid, so Stripe ended the subscription before the day. */
const endedUnpaid = ({ life, from }: Case): boolean =>
  life.subscriptions.some(
    ({ ended, bills }) => ended && ended < from && bills.length > 0 && !bills.at(-1)?.paid,
  );

/** No worker could ask Stripe for the renewal that the pause had skipped. */
const pauseEndedInOutage = ({ life, diary: { outage }, day }: Case): boolean =>
  life.deeds.some(
    (deed) => deed.kind === 'paused' && deed.until === day && outage && isWithin(startOf(day), outage),
  );

/** Short stock or a bounce kept a package from them for a whole month, so their months last one longer. */
const keptAMonth = ({ claims, at, to }: Case): boolean =>
  claims.some(
    ({ shipment, dueAt, deadline, came }) =>
      dueAt && dueAt < to && !deadline && !came && shipment.month >= monthOf(at),
  );

/** After a skip or a gift, a renewal waits until the months are used. */
const renewalWaitedLonger = (told: Case): boolean =>
  keptAMonth(told) && hasDone(told.life, ['skipped', 'accepted a gift'], told.at);

/** It bounced, or the drill's clock jumped from before the notice's end to after the renewal. */
function noticeCouldNotCount({ life, diary, from, to }: Case): boolean {
  const notice = life.mails.find(isPriceNotice);
  if (!notice || diary.bounced.has(notice)) return life.bounces.length > 0;
  const renewal = billsOf(life).find(({ date }) => isWithin(date, { from, to }))?.date ?? from;
  const chance = firstChance(diary, new Date(notice.date.getTime() + NOTICE_MS));
  return !chance || chance.to > renewal;
}

/**
 * Holds each date in a mail or on a page against what came. One is not held if its day lies after the year, if the
 * member changed something before it, or if it was told while Stripe's news of them was lost.
 */
export function auditDates(
  { diary, ended }: Evidence,
  lives: Life[],
  allClaims: Claim[],
): { figures: Record<string, number>; violations: Violations } {
  const claimsOf = byOwner(allClaims.map((claim) => ({ ...claim, owner: claim.life.name })));
  const figures: Record<string, number> = {};
  const violations: Violations = {};
  const count = (what: string): number => (figures[what] = (figures[what] ?? 0) + 1);

  for (const life of lives) {
    const unheard = unheardSpells(diary, life);
    for (const told of toldTo(life)) {
      const { subject, day, at, by } = told;
      const [from, to] = [
        startOf(day),
        startOf(new Date(Date.parse(day) + DAY_MS).toISOString().slice(0, 10)),
      ];
      const one = { ...told, life, claims: claimsOf(life.name), diary, from, to };
      const { holds, isMoved } = tests[subject];
      if (to > ended) continue;
      if (holds(one)) count(`dates of ${subject} that held`);
      else if (life.deeds.some(({ date }) => date > at && date < to)) count('dates that the member moved');
      else if (isMoved?.(one) || unheard.some((spell) => isWithin(at, spell)))
        count('dates that a setback moved');
      else
        (violations[`A date of ${subject} that did not hold`] ??= []).push(
          `${life.name} was told ${day} by "${by}" at ${timeOf(at)}`,
        );
    }
  }
  return { figures, violations };
}
