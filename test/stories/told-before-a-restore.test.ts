// Members, partners and operators are told of things after a backup, and the restored club comes to them again.
import { beforeAll, expect, it } from '@jest/globals';
import { addCounter, cartWithCards } from '../support/counter.js';
import { personOf } from '../support/desk.js';
import { eventually } from '../support/eventually.js';
import { acceptGift, cashGift, giftAt } from '../support/gifts.js';
import { cashMember, membershipAt, monthsOf } from '../support/members.js';
import { backUp, endHold, restore, stepsAt } from '../support/restores.js';
import { addMember } from '../support/shipments.js';
import { useShippingClub } from '../support/shipping-club.js';

const club = useShippingClub();
const { site, desk, goTo } = club;

const subjectsTo = (email: string, words = /./) =>
  site.inbox
    .all(email)
    .map(({ subject }) => subject)
    .filter((subject) => words.test(subject));
const outcomes = (month: string) => subjectsTo(desk.operator().email, new RegExp(`^${month}’s shipment:`));
const makeCodes = ({ path }: { path: string }) =>
  desk.post(`${path}/club-codes`, { count: 9, value: '12' }).expect(200);

async function passTo(time: string) {
  await club.passTo(time);
  await club.schedulesRun('pause-ends', 'gift-deliveries');
  await site.mailSettled();
}

async function backUpAt(time: string) {
  await passTo(time);
  await eventually(async () =>
    expect(await site.sql('SELECT FROM database_mark WHERE seen_at > $1', [time])).toHaveLength(1),
  );
  return backUp(site.database.url);
}

async function restoreAt(time: string, dump: Buffer) {
  await site.app.close();
  await restore(site.database.url, dump);
  goTo(time);
  await site.restart();
  await desk.signInAgain();
  await club.settle();
}

async function loseTwoWeeks() {
  goTo('2031-03-05T12:00');
  const cart = await cartWithCards(site, desk, 1);
  const counter = await addCounter(site, desk, cart);
  const [back, putOff] = [await cashMember(site, desk, 3), await cashMember(site, desk, 3)];
  for (const { path } of [back, putOff])
    await desk.post(`${path}/pause`, { until: '2031-03-10' }).expect(200);
  const [accepted, later] = [await cashGift(desk), await cashGift(desk, { sendOn: '2031-03-17' })];
  await club.approve('2031-03', [cart]);
  const dump = await backUpAt('2031-03-06T03:00');

  await desk.post(`${putOff.path}/pause-end`, { until: '2031-09-01' }).expect(200);
  const { path } = await personOf(site, later.email);
  await desk.post(`${path}/months`, { months: 1, reason: 'A month on the house' }).expect(200);
  await makeCodes(cart);
  await passTo('2031-03-10T12:00');
  await passTo('2031-03-15T08:01');
  goTo('2031-03-16T12:00');
  await acceptGift(site, accepted);
  await passTo('2031-03-17T12:00');
  const receipts = site.inbox.all(desk.operator().email).flatMap(({ attachments }) => attachments);
  const told = [accepted.email, accepted.buyerEmail].map((email) => subjectsTo(email));

  await restoreAt('2031-03-18T12:00', dump);
  for (const { content } of receipts)
    await desk.upload('/admin/restore/receipts', 'file', content).expect(303);
  await desk.post(`${putOff.path}/pause-end`, { until: '2031-09-01' }).expect(200);
  const findings = (await stepsAt(desk)).flatMap((step) => step.findings);
  const button = findings.find(({ text, action }) => action && text.includes(accepted.email))?.action?.path;
  await desk.post(button ?? '').expect(200);
  await endHold(desk);
  await passTo('2031-03-18T12:10');
  return { cart, counter, back, putOff, accepted, later, told };
}

let weeks: Awaited<ReturnType<typeof loseTwoWeeks>>;
beforeAll(async () => void (weeks = await loseTwoWeeks()), 180_000);

it('a member whose pause ran out is welcomed back once, and one who had put it off stays paused', async () => {
  const members = [weeks.back, weeks.putOff];
  expect(members.map(({ email }) => subjectsTo(email, /has resumed/).length)).toEqual([1, 0]);
  const standings = await Promise.all(members.map(async (one) => (await membershipAt(desk, one)).summary));
  expect(standings).toMatchObject([{ standing: 'member' }, { standing: 'paused' }]);
});

it('a gift that the operator marks as accepted has its months, and neither person is mailed again', async () => {
  const { accepted, told } = weeks;
  expect(await monthsOf(desk, await personOf(site, accepted.email))).toBe(3);
  expect([accepted.email, accepted.buyerEmail].map((email) => subjectsTo(email))).toEqual(told);
});

it('a package that left before a gift’s day does not accept it, and nor can an operator after the hold', async () => {
  await desk.post(`${weeks.later.path}/acceptance`).expect(409);
  expect((await giftAt(desk, weeks.later)).state).toBe('sent');
});

it('a shipment that receipts put back is not announced again, even by a late package', async () => {
  expect(outcomes('March')).toEqual(['March’s shipment: 3 packages made']);
  await makeCodes(weeks.cart);
  const newcomer = await addMember(site);
  await desk.post('/admin/shipments/2031-03/dispatch', { newcomers: 'yes' }).expect(200);
  await passTo('2031-03-18T12:20');
  expect(club.packagesOf(newcomer)).toEqual(['March']);
  expect(subjectsTo(weeks.counter.email, /March/)).toHaveLength(1);
});

it.each([
  ['April', '2031-04', /^I have had it/, 1],
  ['May', '2031-05', /^Mail them when/, 2],
])(
  'the operator says whether the end of %s’s run, which the backup caught midway, is announced',
  async (name, month, answer, times) => {
    goTo(`${month}-14T12:00`);
    await desk.signInAgain();
    await makeCodes(weeks.cart);
    await club.approve(month, [weeks.cart]);
    await passTo(`${month}-15T08:01`);
    // As the data stands between a run's last batch and its end.
    await site.app.close();
    await site.sql('UPDATE shipments SET sending_since = started_at WHERE month = $1', [month]);
    const dump = await backUp(site.database.url);
    await restore(site.database.url, dump);
    goTo(`${month}-15T12:00`);
    await site.restart();
    await desk.signInAgain();
    await endHold(desk, answer);
    await passTo(`${month}-15T12:10`);
    const notices = subjectsTo(weeks.counter.email, new RegExp(name));
    expect([notices.length, outcomes(name).length]).toEqual([times, times]);
  },
  90_000,
);
