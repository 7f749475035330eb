import { CommandError } from '../../../src/cli/command-error.js';
import type { Subscription } from '../../../test/support/stripe/records.js';
import { until } from '../../support/until.js';
import { hourOf, monthAfter, monthOf, startOf } from './audit/calendar.js';
import { lookUpDiners, newDiner, YEAR, type Club } from './club.js';
import type { Diner } from './diner.js';
import { settle, visit } from './settle.js';

const JANUARY = `${YEAR}-01`;

/** In UTC, as Stripe renews. Portland's 8:00 AM is 16:00 in winter and 15:00 in summer, so the second changes sides. */
const NEAR_THE_HOUR = ['14:30', '15:30', '16:00', '16:30'];

/** The old club's members come from Stripe and from two sheets, and are told of the move. */
export async function moveIn(club: Club, count: number): Promise<void> {
  const [byHand, later] = [Math.floor(count / 3), Math.ceil(count / 12)];
  await moveFromStripe(club, count - byHand - later);
  await moveFromSheet(club, byHand, JANUARY);
  await moveFromSheet(club, later, monthAfter(JANUARY));
  await club.desk.post('/admin/imports/members/letter');
  await lookUpDiners(club);
}

async function moveFromStripe(club: Club, count: number): Promise<void> {
  const { stripe, desk, diary, random } = club;
  const monthly = stripe.test.addPrice(2500, 1);
  // No plan costs this, so the desk has to ask what it means.
  const oldQuarterly = stripe.test.addPrice(4800, 3);
  const prices = [stripe.test.addPrice(9000, 6), stripe.test.addPrice(5700, 3), oldQuarterly, monthly];
  const subscribers = Array.from({ length: count }, (_, index) => {
    const diner = newDiner(club);
    const time = NEAR_THE_HOUR[index];
    const [day, price] = time ? [15, monthly] : [2 + random.below(16), prices[index % prices.length]];
    // The one who changes sides, and the first on the plan that will be retired.
    diner.isSteady = index === 1 || index === NEAR_THE_HOUR.length;
    // Those near the hour are the longest-standing, so that short stock leaves them no month in hand.
    const at =
      Date.UTC(YEAR - (time ? 3 : 1), 7 + random.below(3), day) +
      Date.parse(`1970-01-01T${time ?? '10:00'}Z`);
    const customer = stripe.test.addCustomer(diner.email, diner.name);
    return { diner, subscription: stripe.test.subscribe(customer, price ?? monthly, { at: at / 1000 }) };
  });
  stripe.catchUp();
  stripe.webhooks.take(); // They went to the old system.
  // The night's comparison with Stripe meets these subscribers before the operator moves them in.
  await visit(club, `${JANUARY}-01T12:00`);

  const read = await desk.post('/admin/imports/stripe');
  let preview = '';
  await until('Stripe to be read', async () => (preview = await desk.open(read)) !== '', { everyMs: 200 });
  for (const { diner, subscription } of subscribers) {
    const { cents, months } = subscription.price;
    diary.does(diner, {
      kind: 'moved in',
      months: monthsLeftOf(subscription),
      firstMonth: JANUARY,
      since: new Date(subscription.created * 1000),
      lastPaid: { cents, months },
    });
  }
  await agreeTo(club, preview, { firstMonth: JANUARY, [`price:${oldQuarterly.id}`]: 'quarterly' });
  diary.note('moved in from Stripe', count);
}

/** A paid period buys the shipments that follow its start, and the old system has sent those of last year. */
function monthsLeftOf({ periodStart, price }: Subscription): number {
  const start = new Date(periodStart * 1000);
  const first = monthAfter(monthOf(start), start < hourOf(monthOf(start)) ? 0 : 1);
  const bought = Array.from({ length: price.months }, (_, index) => monthAfter(first, index));
  return bought.filter((month) => month >= JANUARY).length;
}

/** They pay by hand, and have agreed to news. Every eighth is paused. */
async function moveFromSheet(club: Club, count: number, firstMonth: string): Promise<void> {
  const { desk, diary, random } = club;
  const rowOf = (diner: Diner, isPaused: boolean): string => {
    const [months, dollars] = [1 + random.below(3), random.below(2) ? 57 : 54];
    const since = `${YEAR - 2}-0${1 + random.below(9)}-1${random.below(10)}`;
    const lastPaid = { cents: dollars * 100, months: 3 };
    diner.monthsByHand = months;
    diary.does(diner, { kind: 'moved in', months, firstMonth, since: startOf(since), lastPaid });
    if (isPaused) {
      diary.does(diner, { kind: 'paused' });
      diner.pause = { from: diary.now };
    }
    return `${diner.email},${diner.name},Quarterly Discovery,${months},$${dollars},${since},yes,${isPaused ? 'yes' : ''}`;
  };
  const sheet = [
    'Email,Name,Plan,Months left,Amount last paid,Member since,Newsletter,Paused',
    ...Array.from({ length: count }, (_, index) => rowOf(newDiner(club, true), index % 8 === 7)),
  ];
  const preview = await desk.upload('/admin/imports/members', 'members.csv', sheet.join('\r\n'));
  await agreeTo(club, preview, { firstMonth, consent: 'The old sign-up form' });
  diary.note('moved in from a sheet', count);
}

/** The first press gives the answers, and shows the rehearsal that follows from them. */
async function agreeTo(club: Club, preview: string, answers: object): Promise<void> {
  for (let presses = 1; ; presses++) {
    await club.desk.post(`${preview}/move`, { ...answers, start: true });
    const { table } = await club.desk.props<{ table?: object }>(preview);
    if (!table) return settle(club);
    if (presses === 3) throw new CommandError(`The desk still asks about the move: ${JSON.stringify(table)}`);
  }
}
