import { CommandError } from '../../../src/cli/command-error.js';
import { lastDue, schedules } from '../../../src/jobs/schedules.js';
import { until } from '../../support/until.js';
import { instantOf, MINUTE_MS } from './audit/calendar.js';
import { reportBounces } from './bounces.js';
import type { Club } from './club.js';

/** Longer than a takeover from a dead worker, or one reading of all Stripe's lists. */
const PATIENCE_MS = 180_000;

const WORK_LEFT = `SELECT
  (SELECT count(*) FROM outbox WHERE state = 'waiting'
   AND NOT EXISTS (SELECT FROM restores WHERE released_at IS NULL AND noticed_at >= outbox.created_at))::int AS mails,
  (SELECT count(*) FROM stripe_tasks WHERE done_at IS NULL)::int AS "tasks for Stripe",
  (SELECT count(*) FROM shipments WHERE sending_since IS NOT NULL)::int AS runs,
  (SELECT count(*) FROM work_requests WHERE due_at <= now())::int AS "requests for long work",
  (SELECT count(*) FROM unnest($1::text[], $2::timestamptz[]) AS due (name, at)
   WHERE NOT EXISTS (SELECT FROM schedule_runs WHERE name = due.name AND due_at >= due.at))::int AS schedules`;

/**
 * Waits until the club has done all that is due, so that the clock can jump over time in which nothing would happen.
 * It only watches the club's queues, and hurries nothing.
 */
export async function settle(club: Club): Promise<void> {
  const { stack, clock, stripe, webhooks, mailboxes, diary } = club;
  const from = clock.now();
  const due = [Object.keys(schedules), Object.values(schedules).map((timing) => lastDue(timing, from))];
  let last = { left: '', since: performance.now() };

  const isQuiet = async (): Promise<boolean> => {
    await webhooks.deliver();
    const [queues] = await stack.sql<Record<string, number>>(WORK_LEFT, due);
    const left = Object.entries({ ...queues, webhooks: stripe.webhooks.pending.length })
      .flatMap(([name, count]) => (count > 0 ? `${count} ${name}` : []))
      .join(', ');
    if (left !== last.left) last = { left, since: performance.now() };
    if (performance.now() - last.since > PATIENCE_MS)
      throw new CommandError(`The club is stuck with ${left}.`);
    return left === '';
  };
  await until('the club to finish its work', isQuiet, { seconds: 3600, everyMs: 100 });
  await mailboxes.caughtUp();
  diary.visits.push({ from, to: clock.now() });
  nextSecond(club);
  await reportBounces(club);
}

/** Stripe's times are whole seconds. After this, none of them can seem earlier than what has happened already. */
export function nextSecond({ clock }: Club): void {
  clock.moveBy(1000);
}

/** Jumps to a time in Portland, as "2031-01-15T08:00". */
export function goTo({ clock, stripe }: Club, time: string): void {
  clock.moveTo(instantOf(time));
  stripe.catchUp();
}

export function visit(club: Club, time: string): Promise<void> {
  goTo(club, time);
  return settle(club);
}

/** By then, whoever was missed must have their package, with no button pressed. */
export function fiveMinutesLater(club: Club): Promise<void> {
  club.clock.moveBy(5 * MINUTE_MS);
  return settle(club);
}
