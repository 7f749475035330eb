import { join, makeRoom } from './arrivals.js';
import { dayOf, monthAfter, monthOf, nameOf, startOf } from './audit/calendar.js';
import { mendBounces } from './bounces.js';
import { subscribe } from './checkout.js';
import { Refused } from './client.js';
import { lookUpDiners, type Club } from './club.js';
import { strike } from './faults.js';
import { acceptGifts, buyGifts, type Wrapped } from './gifts.js';
import { afterTheHour, beforeTheHour, draw, isRenewing, membersOf, refundOf } from './happenings.js';
import { sendNews, unsubscribe } from './letters.js';
import { outage } from './outage.js';
import { readPages } from './pages.js';
import { OUTAGE, type MonthPlan } from './plan.js';
import { raisePrices } from './prices.js';
import { backUp } from './restore.js';
import { fiveMinutesLater, goTo, settle, visit } from './settle.js';
import { keepBooks } from './trade/bookkeeping.js';
import { closeBooks } from './trade/readings.js';
import { spend } from './trade/spending.js';

const REGULARS = ['BISTRO', 'CART'];

/** Each month's third partner is a new one, and it is theirs whose stock runs short or who closes. */
const guestOf = ({ number }: MonthPlan): string => `GUEST${number}`;

/** A day later each month, so that the renewals of those who paid on the last such day have fallen due. */
const noonAfter = ({ month, number }: MonthPlan, day: number): string =>
  `${month}-${String(day + number).padStart(2, '0')}T12:00`;

/** The three days of a month on which something happens. */
export async function liveMonth(club: Club, plan: MonthPlan, joining: number, places: number): Promise<void> {
  const giftsFor15th = await admissionDay(club, plan, joining, places);
  await approveShipment(club, plan);
  await shipmentDay(club, plan, places);
  await afterShipment(club, giftsFor15th);
  await tidyingDay(club, plan);
}

/** Gives the gifts that have yet to arrive. */
async function admissionDay(
  club: Club,
  plan: MonthPlan,
  joining: number,
  places: number,
): Promise<Wrapped[]> {
  const { diary, webhooks } = club;
  await visit(club, noonAfter(plan, 1));
  await closeBooks(club);
  const began = diary.now;
  await stockTooLate(club);
  await join(club, joining);
  const gifts = await buyGifts(club);
  await settle(club);
  await makeRoom(club, places, plan.number === 1 ? 'by letter' : 'by places');
  await lookUpDiners(club);

  const arrived = gifts.filter(({ gift }) => gift.sendOn === dayOf(began));
  const happen = draw(
    club,
    beforeTheHour,
    arrived.map(({ recipient }) => recipient),
  );
  await strike(club, plan.whilePaying, Math.ceil(places / 2), () =>
    webhooks.deliverDuring(
      Promise.all([happen(), acceptGifts(club, arrived)]).then(() => subscribe(club, { closeTheTab: true })),
    ),
  );
  await settle(club);
  await readPages(club, began);
  return gifts.filter((one) => !arrived.includes(one));
}

/** The cards that last month lacked come now, and the operator presses Send now in an old tab. */
async function stockTooLate(club: Club): Promise<void> {
  const { diary, partners, desk } = club;
  const { month = '', partners: names = [], shortage } = diary.shipments.at(-1) ?? {};
  if (!shortage || shortage.until) return;
  await partners.stock(names.at(-1) ?? '', membersOf(club).length);
  shortage.until = diary.now;
  // Whatever the desk answers, the audit goes by what leaves.
  await desk.post(`/admin/shipments/${month}/dispatch`).catch((error: unknown) => {
    if (!(error instanceof Refused) || error.answer.status !== 409) throw error;
  });
  diary.note('stock came once its month was over');
}

async function approveShipment(club: Club, plan: MonthPlan): Promise<void> {
  const { partners, desk, diary } = club;
  const members = membersOf(club).length;
  const shortage = plan.setback?.startsWith('stock') ? { cards: Math.ceil(members / 3) } : undefined;
  const ids = await Promise.all([
    ...REGULARS.map((name) => partners.stock(name, members)),
    partners.stock(guestOf(plan), shortage?.cards ?? members),
  ]);
  await desk.post(`/admin/shipments/${plan.month}`, { partners: ids });
  await desk.post(`/admin/shipments/${plan.month}/approval`);
  diary.shipments.push({ month: plan.month, partners: [...REGULARS, guestOf(plan)], shortage });
}

async function shipmentDay(club: Club, plan: MonthPlan, places: number): Promise<void> {
  const { month, whileShipping } = plan;
  // The night's reconciliation brings what the lost webhooks did not.
  await visit(club, `${month}-${whileShipping === OUTAGE ? 14 : 15}T04:00`);
  await readPages(club, startOf(`${month}-01`));
  if (whileShipping === OUTAGE) return outage(club, month, () => refundUnheard(club, month));

  const restore = plan.restore && (await backUp(club));
  refundUnheard(club, month);
  await strike(club, whileShipping, Math.ceil(places / 2), () => {
    goTo(club, `${month}-15T08:00`);
    return Promise.resolve();
  });
  await settle(club);
  await visit(club, `${month}-15T09:00`);
  if (!restore) return;
  await fiveMinutesLater(club);
  await restore();
}

/** Half an hour before the shipment, someone who joined this month has their money back, and the webhook is lost. */
function refundUnheard(club: Club, month: string): void {
  goTo(club, `${month}-15T07:30`);
  const [refund] = membersOf(club).flatMap((member) => {
    if (!isRenewing(member, club) || member.diner.monthsByHand > 0) return [];
    return (monthOf(new Date(member.subscription.created * 1000)) === month && refundOf(club, member)) || [];
  });
  if (!refund) return;
  club.webhooks.lose(refund);
  club.diary.note('refunded unheard before the hour');
}

async function afterShipment(club: Club, gifts: Wrapped[]): Promise<void> {
  const began = club.diary.now;
  await Promise.all([draw(club, afterTheHour, [])(), acceptGifts(club, gifts)]);
  await subscribe(club);
  await settle(club);
  await fiveMinutesLater(club);
  await readPages(club, began);
}

async function tidyingDay(club: Club, plan: MonthPlan): Promise<void> {
  const { partners, diary, diners } = club;
  const shipment = diary.shipments.at(-1);
  await visit(club, noonAfter(plan, 17));
  const began = diary.now;
  // An address stays wrong over one more shipment, which has to skip it.
  const monthBegan = startOf(`${plan.month}-01`);
  await mendBounces(
    club,
    diners.filter(({ mailboxGoneSince: since }) => since && since < monthBegan),
  );
  if (shipment?.shortage && plan.setback === 'stock comes late') {
    await partners.stock(guestOf(plan), membersOf(club).length);
    shipment.shortage.until = diary.now;
  }
  await subscribe(club);
  await fiveMinutesLater(club);
  await spend(club);
  await keepBooks(club);
  if (shipment && plan.setback === 'a partner closes') {
    shipment.closed = diary.now;
    await partners.close(guestOf(plan));
  }
  if (plan.pricesRise) await raisePrices(club);
  await sendNews(club, nameOf(plan.month));
  await settle(club);
  await unsubscribe(club);
  await readPages(club, began);
}

/** The first day of the month after the last, when the operator sees to what is left. */
export async function lastDay(club: Club): Promise<void> {
  await visit(club, `${monthAfter(monthOf(club.diary.now))}-01T12:00`);
  await closeBooks(club);
  await stockTooLate(club);
  await mendBounces(
    club,
    club.diners.filter(({ mailboxGoneSince }) => mailboxGoneSince),
  );
  await fiveMinutesLater(club);
}
