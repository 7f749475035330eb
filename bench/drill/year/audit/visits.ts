// The drill's clock jumps from visit to visit, so "at once" can only mean "on the next visit".
import { dayOf, hourOf, MINUTE_MS, monthOf } from './calendar.js';
import type { Entries, Spell } from './evidence.js';
import type { Life } from './lives.js';

type Visit = Required<Spell>;

/** How long the club may take to see that what held something up is gone. */
const GRACE_MS = 5 * MINUTE_MS;

export const withGrace = (date: Date): Date => new Date(date.getTime() + GRACE_MS);

export const isWithin = (date: Date, { from, to }: Spell): boolean => date >= from && (!to || date < to);

/** The first visit from this time on at which nothing stood in the way. A restore's hold always does. */
export function firstChance(
  { visits, restore }: Entries,
  ready: Date,
  obstacles: Spell[] = [],
): Visit | undefined {
  const hold = restore ? [{ from: restore.restored, to: restore.released ?? restore.restored }] : [];
  const spells = [...obstacles, ...hold].map(({ from, to }) => ({ from, to: to && withGrace(to) }));
  return visits.find(({ from }) => from >= ready && !spells.some((spell) => isWithin(from, spell)));
}

/** The club compares with Stripe each night, and before each shipment's run. */
function nextComparison({ visits }: Entries, date: Date): Visit | undefined {
  return visits.find(({ from, to }, index) => {
    const last = visits[index - 1]?.from ?? from;
    if (to < date) return false;
    return dayOf(last) !== dayOf(from) || isWithin(hourOf(monthOf(from)), { from: last, to: from });
  });
}

/** By when the club must know of something that happened at Stripe. */
export function heardBy(diary: Entries, { lostEvents }: Life, date: Date): Date | undefined {
  const delivered = diary.visits.find(({ to }) => to >= date)?.to;
  const lost = lostEvents.find((one) => isWithin(one, { from: date, to: delivered }));
  return lost ? nextComparison(diary, lost)?.to : delivered;
}

/** While Stripe knew something of a subscriber that the club could not. */
export function unheardSpells(diary: Entries, { lostEvents, subscriptions }: Life): Spell[] {
  const { outage } = diary;
  const down = outage && subscriptions.length > 0 ? [outage.workersBack] : [];
  return [...lostEvents, ...down].map((from) => ({ from, to: nextComparison(diary, from)?.to }));
}
