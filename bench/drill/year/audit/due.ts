import type { Violations } from '../../verdict.js';
import { dayOf, endOf, hourOf, timeOf } from './calendar.js';
import type { Entries, Evidence, Shipment, Spell } from './evidence.js';
import { billsOf, hasDone, isPaused, type Life } from './lives.js';
import { monthsLeft } from './paid-months.js';
import { firstChance, heardBy, isWithin, withGrace } from './visits.js';

/** What the rule gives one person in one month, beside what came. */
export interface Claim {
  life: Life;
  shipment: Shipment;
  /** From when the package is theirs. Missing when it is not. */
  dueAt?: Date;
  /** The end of the first visit at which the club could send it. Missing when the month had none. */
  deadline?: Date;
  came?: Date;
  /** The cards ran out before their turn. */
  isPastStock: boolean;
}

/** Who is due a package, written from the manual's words. Nobody here pauses or is refunded between the hour and the month's end. */
function dueAtOf(diary: Entries, life: Life, month: string): Date | undefined {
  const hour = hourOf(month);
  const isTooEarly = life.deeds.some((deed) => deed.kind === 'moved in' && deed.firstMonth > month);
  const isSkipping =
    life.deeds.findLast((deed) => 'month' in deed && deed.month === month)?.kind === 'skipped';
  if (isTooEarly || isSkipping || isPaused(life, hour) || hasDone(life, ['erased'], hour)) return undefined;
  if (monthsLeft(diary, life, hour) > 0) return hour;
  // A subscription that begins after the hour is a joining, and not a renewal.
  return life.subscriptions
    .filter(({ began }) => began < hour)
    .flatMap(({ bills }) => bills)
    .find(({ paid }) => paid && isWithin(paid, { from: hour, to: endOf(month) }))?.paid;
}

export function claimsOf({ diary }: Evidence, lives: Life[]): Claim[] {
  return diary.shipments.flatMap((shipment) => {
    const { month, shortage, closed } = shipment;
    const hour = hourOf(month);
    const cameTo = ({ packages }: Life): Date | undefined =>
      packages.find((one) => one.shipment === shipment)?.first.date;
    const short = { from: hour, to: shortage?.until };
    const fromShortStock = new Set(lives.filter((life) => isWithin(cameTo(life) ?? new Date(0), short)));

    return lives.map((life) => {
      const dueAt = dueAtOf(diary, life, month);
      const isPastStock = fromShortStock.size === shortage?.cards && !fromShortStock.has(life);
      const obstacles: Spell[] = [
        ...life.bounces,
        ...(isPastStock ? [short] : []),
        ...(closed ? [{ from: closed }] : []),
      ];
      const ready = dueAt && readyAt(diary, life, dueAt, hour);
      const chance = ready && firstChance(diary, ready, obstacles);
      const deadline = chance && chance.from < endOf(month) ? chance.to : undefined;
      return { life, shipment, dueAt, deadline, came: cameTo(life), isPastStock };
    });
  });
}

/** A run asks Stripe first, so at the hour no lost webhook is an excuse. Of a later renewal the club has to hear. */
function readyAt(diary: Entries, life: Life, dueAt: Date, hour: Date): Date | undefined {
  if (monthsLeft(diary, life, hour) > 0) return hour;
  const heard = heardBy(diary, life, dueAt);
  return heard && withGrace(heard);
}

/** Each member who was due a package got it at the club's first chance, and nobody else got one. */
export function auditClaims({ diary }: Evidence, claims: Claim[]): Violations {
  const where = (holds: (claim: Claim) => unknown): string[] =>
    claims.filter(holds).map(({ life, shipment, dueAt, came }) => {
      const [due, got] = [
        dueAt ? `due ${timeOf(dueAt)}` : 'not due',
        came ? `came ${timeOf(came)}` : 'never came',
      ];
      return `${life.name} in ${shipment.month} (${due}, ${got})`;
    });
  const isUndue = ({ came, dueAt }: Claim): boolean => came !== undefined && (!dueAt || came < dueAt);
  return {
    'A month that was over was sent': where(({ came, shipment }) => came && came >= endOf(shipment.month)),
    'A run that did not wait for Stripe’s events': where(
      (claim) => (isUndue(claim) && wasRefundedUnheard(claim)) || leftWhileStripeWasDown(diary, claim),
    ),
    'A package that was not due': where((claim) => isUndue(claim) && !wasRefundedUnheard(claim)),
    'A package that was due, and came late or never': where(
      ({ came, deadline }) => deadline && (!came || came > deadline),
    ),
    'Passed over for a newer member when stock was short': where(isPassedOver(claims)),
  };
}

function wasRefundedUnheard({ life, shipment }: Claim): boolean {
  const day = dayOf(hourOf(shipment.month));
  return life.payments.some(({ refund }) => refund && dayOf(refund.date) === day);
}

/** Subscribers wait four hours for Stripe, and it is back sooner. */
function leftWhileStripeWasDown({ outage }: Entries, { life, came }: Claim): boolean {
  if (!outage || !came || !isWithin(came, outage)) return false;
  return life.subscriptions.some(({ began, ended }) => isWithin(came, { from: began, to: ended }));
}

/** To the day, since those who join together have no order that the outside can see. */
function memberSince(life: Life): string {
  const beginnings = life.deeds.flatMap((deed) => {
    if (deed.kind === 'moved in') return deed.since;
    return deed.kind === 'accepted a gift' ? deed.date : [];
  });
  return [...beginnings, ...billsOf(life).map(({ date }) => date)].map(dayOf).sort()[0] ?? '';
}

function isPassedOver(claims: Claim[]): (claim: Claim) => boolean {
  const newestServed = new Map<Shipment, string>();
  for (const { shipment, life, came, isPastStock } of claims) {
    const since = shipment.shortage && came && !isPastStock ? memberSince(life) : '';
    if (since > (newestServed.get(shipment) ?? '')) newestServed.set(shipment, since);
  }
  return ({ life, shipment, dueAt, isPastStock }) => {
    const hour = hourOf(shipment.month);
    const wasInRun =
      dueAt?.getTime() === hour.getTime() && !life.bounces.some((spell) => isWithin(hour, spell));
    return isPastStock && wasInRun && memberSince(life) < (newestServed.get(shipment) ?? '');
  };
}
