import { portlandInstant } from '../../../src/club/calendar.js';
import { monthName } from '../../../src/club/shipment-dates.js';
import { invite, join, pay } from './arrivals.js';
import { mendBounces } from './bounces.js';
import type { Club } from './club.js';
import type { Diner } from './diner.js';
import { strike } from './faults.js';
import { drawHappenings, membersOf } from './happenings.js';
import { sendNews, unsubscribe } from './letters.js';
import { WORKERS_DOWN, type MonthPlan } from './plan.js';
import { settle } from './settle.js';

const REGULARS = ['BISTRO', 'CART'];

/** Each month's third partner is a new one, and it is theirs whose stock runs short or who closes. */
const guestOf = ({ number }: MonthPlan): string => `GUEST${number}`;

function goTo({ clock, stripe }: Club, { month }: MonthPlan, day: number, time: string): void {
  clock.moveTo(portlandInstant(`${month}-${String(day).padStart(2, '0')}T${time}`));
  stripe.catchUp();
}

/** The three days of a month on which something happens. */
export async function liveMonth(club: Club, plan: MonthPlan, joining: number, places: number): Promise<void> {
  await admissionDay(club, plan, joining, places);
  await approveShipment(club, plan);
  await shipmentDay(club, plan, places);
  await tidyingDay(club, plan);
}

async function admissionDay(club: Club, plan: MonthPlan, joining: number, places: number): Promise<void> {
  // A day later each month, so that the renewals of those who paid on the last one have fallen due.
  goTo(club, plan, plan.number + 1, '12:00');
  await join(club, joining);
  const invited = await invite(club, places, monthName(plan.month));
  const happen = drawHappenings(club);
  await strike(club, plan.whilePaying, Math.ceil(places / 2), () =>
    club.webhooks.deliverDuring(Promise.all([pay(club, invited), happen()])),
  );
  await settle(club);
}

async function approveShipment(club: Club, plan: MonthPlan): Promise<void> {
  const { partners, desk } = club;
  const members = membersOf(club).length;
  const isShort = plan.setback === 'stock runs short' || plan.setback === 'stock comes late';
  const ids = await Promise.all([
    ...REGULARS.map((name) => partners.stock(name, members)),
    partners.stock(guestOf(plan), isShort ? Math.ceil(members / 2) : members),
  ]);
  await desk.post(`/admin/shipments/${plan.month}`, { partners: ids });
  await desk.post(`/admin/shipments/${plan.month}/approval`);
}

async function shipmentDay(club: Club, plan: MonthPlan, places: number): Promise<void> {
  const { diary, diners, stack } = club;
  const named = (holds: (diner: Diner) => unknown): Set<string> =>
    new Set(diners.filter(holds).map(({ name }) => name));
  diary.shipments.push({
    monthName: monthName(plan.month),
    leaves: portlandInstant(`${plan.month}-15T08:00`),
    day: `${plan.month}-${plan.whileShipping === WORKERS_DOWN ? 16 : 15}`,
    tidied: portlandInstant(`${plan.month}-22T12:00`),
    isRestocked: plan.setback === 'stock comes late',
    isClosed: false,
    partners: [...REGULARS, guestOf(plan)],
    barred: named(({ isPaused, isErased }) => isPaused || isErased),
    unreachable: named(({ mailboxGoneSince }) => mailboxGoneSince),
    mended: new Map(),
  });

  // The night's reconciliation brings what the lost webhooks did not.
  goTo(club, plan, plan.whileShipping === WORKERS_DOWN ? 14 : 15, '04:00');
  await settle(club);
  if (plan.whileShipping === WORKERS_DOWN) {
    await stack.workers.downDuring(async () => {
      goTo(club, plan, 15, '12:00');
      // This letter waits in the outbox while some of its readers unsubscribe.
      await sendNews(club, 'the 15th');
      await unsubscribe(club);
      goTo(club, plan, 16, '00:30');
    });
    diary.note(WORKERS_DOWN);
  } else {
    await strike(club, plan.whileShipping, Math.ceil(places / 2), () => {
      goTo(club, plan, 15, '08:00');
      return Promise.resolve();
    });
  }
  await settle(club);
}

async function tidyingDay(club: Club, plan: MonthPlan): Promise<void> {
  const { partners, diary, diners } = club;
  goTo(club, plan, 22, '12:00');
  // An address stays wrong over one more shipment, which has to skip it.
  const monthBegan = portlandInstant(`${plan.month}-01T00:00`);
  await mendBounces(
    club,
    diners.filter(({ mailboxGoneSince: since }) => since && since < monthBegan),
  );
  if (plan.setback === 'stock comes late') await partners.stock(guestOf(plan), membersOf(club).length);
  // Whoever was missed gets their package with no button pressed.
  goTo(club, plan, 22, '13:00');
  await settle(club);
  const shipment = diary.shipments.at(-1);
  if (shipment && plan.setback === 'a partner closes') {
    await partners.close(guestOf(plan));
    shipment.isClosed = true;
  }
  await sendNews(club, monthName(plan.month));
  await settle(club);
  await unsubscribe(club);
}
