import { portlandDay, portlandInstant } from '../club/calendar.js';

/** `dailyAtHour` is in Portland time. */
export type Timing = { everyMinutes: number } | { dailyAtHour: number };

/** Everything that runs by the clock. The module that owns the work gives its handler to `Schedules.handle`. */
export const schedules = {
  'gift-deliveries': { everyMinutes: 1 },
  'gift-plan-offers': { everyMinutes: 5 },
  'pause-ends': { everyMinutes: 5 },
  'pause-notices': { dailyAtHour: 9 },
  places: { everyMinutes: 1 },
  prices: { everyMinutes: 1 },
  pruning: { everyMinutes: 60 },
  renewals: { dailyAtHour: 9 },
  'scheduled-letters': { everyMinutes: 1 },
  'spare-key': { everyMinutes: 5 },
  'stripe-reconciliation': { dailyAtHour: 3 },
  shipments: { everyMinutes: 5 },
} satisfies Record<string, Timing>;

export type ScheduleName = keyof typeof schedules;

/** The first run of a daily schedule after `instant`. */
export const nextDaily = (timing: Timing, instant: Date): Date =>
  lastDue(timing, new Date(instant.getTime() + 86_400_000));

/** The last time, up to `now`, at which a run fell due. */
export function lastDue(timing: Timing, now: Date): Date {
  if ('everyMinutes' in timing) {
    return new Date(now.getTime() - (now.getTime() % (timing.everyMinutes * 60_000)));
  }
  const dueOn = (date: string): Date => portlandInstant(`${date}T${timing.dailyAtHour}:00`);
  const today = portlandDay(now).date;
  const yesterday = new Date(Date.parse(today) - 86_400_000).toISOString().slice(0, 10);
  return dueOn(dueOn(today) <= now ? today : yesterday);
}
