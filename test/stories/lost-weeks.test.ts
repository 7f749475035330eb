// The club runs on for weeks after its backup, and is then restored. Each test reads one thing that those weeks held.
import { beforeAll, expect, it } from '@jest/globals';
import { booksCsv } from '../support/books.js';
import { fillWaitlist, personOf } from '../support/desk.js';
import { eventually } from '../support/eventually.js';
import { acceptGift, cashGift, DELIVERY, giftAt, orderGift, paidGift } from '../support/gifts.js';
import { linkIn } from '../support/inbox.js';
import { cashMember, monthsOf } from '../support/members.js';
import { backUp, endHold, restore, stepsAt } from '../support/restores.js';
import { stockedPartners } from '../support/shipments.js';
import { useShippingClub } from '../support/shipping-club.js';
import { GOOD_CARD } from '../support/stripe/pages.js';

const club = useShippingClub();
const { site, desk, stripe, goTo } = club;

const subjectsTo = (email: string) => site.inbox.all(email).map(({ subject }) => subject);
const monthsFor = async ({ email }: { email: string }) => monthsOf(desk, await personOf(site, email));
const erase = async (email: string) => desk.post(`${(await personOf(site, email)).path}/erasure`).expect(200);

async function passTo(time: string) {
  goTo(time);
  await club.settle();
  await club.passTo(time);
  await club.schedulesRun('places', 'renewals', 'pause-notices', 'gift-deliveries', 'gift-plan-offers');
  await site.mailSettled();
}

async function liveAndRestore() {
  await desk.post('/admin/gifts/sale').expect(200);
  goTo('2031-03-02T13:00');
  const renewing = await club.subscriber('quarterly');
  goTo('2031-05-10T12:00');
  const [refunded, late] = [await club.subscriber('quarterly'), await club.invited()];
  const paused = await cashMember(site, desk, 2);
  await desk.post(`${paused.path}/pause`, { until: '2031-06-05' }).expect(200);
  const [ended, used] = [await paidGift(club), await cashGift(desk, { months: 2 })];
  const [line, unopened] = [await fillWaitlist(site, 4), await cashGift(desk)];
  const surprise = await cashGift(desk, { sendOn: '2031-12-24' });
  await club.approve('2031-05', await stockedPartners(site, 9));
  await passTo('2031-05-10T13:00');
  await acceptGift(site, ended);
  await cashMember(site, desk, 1);
  // Five members, and the invitations of `late` and of the first in line.
  await desk.post('/admin/enrollment', { places: 7 }).expect(200);
  await passTo('2031-05-11T03:00');
  await eventually(async () =>
    expect(await site.sql(`SELECT FROM database_mark WHERE seen_at > '2031-05-11'`)).toHaveLength(1),
  );
  const dump = await backUp(site.database.url);

  goTo('2031-05-12T12:00');
  await acceptGift(site, used);
  const { path } = await personOf(site, surprise.email);
  await desk.post(`${path}/months`, { months: 1, reason: 'A month on the house' }).expect(200);
  await club.postAtStripe(await club.checkout(late), { card: GOOD_CARD }).expect(303);
  const erased = await paidGift(club);
  const cash = await cashGift(desk, { amount: '40' });
  await passTo('2031-05-15T08:01');
  await erase(erased.buyerEmail);
  const [charge] = refunded.charges();
  if (!charge) throw new Error('There is no charge');
  await passTo('2031-05-16T12:00');
  stripe.test.refund(ended.charge, 3800);
  stripe.test.refund(charge, 500);
  await passTo('2031-05-27T10:00');
  goTo('2031-06-01T10:00');
  stripe.test.refund(charge, 700);
  await passTo('2031-06-01T11:00');

  const receipts = site.inbox.all(desk.operator().email).flatMap(({ attachments }) => attachments);
  const people = [renewing, refunded, late, paused, ended, used].map(({ email }) => email);
  const addresses = [...people, ...line, ended.buyerEmail, used.buyerEmail, erased.buyerEmail];
  const before = {
    books: await booksCsv(desk),
    mail: Object.fromEntries(addresses.map((email) => [email, subjectsTo(email)])),
  };
  await site.app.close();
  await site.redis.stop().then(site.redis.start);
  await restore(site.database.url, dump);
  goTo('2031-06-01T12:00');
  await site.restart();
  await desk.signInAgain();
  await passTo('2031-06-01T12:10');
  for (const { content } of receipts)
    await desk.upload('/admin/restore/receipts', 'file', content).expect(303);
  await cashGift(desk, { email: cash.email, amount: '40', day: '2031-05-12' });
  const shown = (await stepsAt(desk)).flatMap(({ findings }) => findings.map(({ text }) => text)).join('\n');
  await erase(erased.buyerEmail);
  await endHold(desk, /They have/);
  await passTo('2031-06-02T10:00');
  return { before, shown, renewing, paused, ended, used, unopened, surprise, erased, line };
}

let weeks: Awaited<ReturnType<typeof liveAndRestore>>;
beforeAll(async () => void (weeks = await liveAndRestore()), 180_000);

it('each refund, and a cash gift that is entered again, goes back to its own month', async () => {
  const books = await booksCsv(desk);
  expect([books['2031-05']?.Refunded, books['2031-06']?.Refunded]).toEqual([43, 7]);
  expect(books['2031-05']?.Received).toBe(weeks.before.books['2031-05']?.Received);
});

it('a gift has the months that it had: used ones stay used, and refunded ones are taken back', async () => {
  const { ended, used, shown } = weeks;
  expect(shown).toContain('$38 of a gift of $57 has gone back. That covers its 2 unused months');
  expect([(await giftAt(desk, ended)).state, await monthsFor(ended)]).toEqual(['withdrawn', 0]);
  expect([(await giftAt(desk, used)).state, await monthsFor(used)]).toEqual(['accepted', 1]);
});

it('a gift whose day is still to come does not pay for a package whose month was lost', async () => {
  const { surprise, shown } = weeks;
  expect((await giftAt(desk, surprise)).state).toBe('scheduled');
  const unpaid = shown.split('\n').filter((text) => text.includes('has no paid month'));
  expect(unpaid).toEqual([expect.stringContaining(surprise.email)]);
});

it('nobody gets a mail a second time, and the operator has seen whom that is about', () => {
  const { before, shown, renewing, paused, erased, line } = weeks;
  for (const [email, subjects] of Object.entries(before.mail))
    expect([email, subjectsTo(email)]).toEqual([email, subjects]);
  for (const email of [renewing.email, paused.email, erased.buyerEmail, ...line.slice(0, 2)])
    expect(shown).toContain(email);
});

it('an invitation that was sent since still keeps its place', async () => {
  const invitation = await site.inbox.next(weeks.line[1] ?? '', /invited/);
  expect(await club.checkout({ plans: linkIn(invitation, '/membership/plans') })).toContain(stripe.url);
});

it('a gift that may have been accepted comes once more, with no reminder beside it', () => {
  expect(subjectsTo(weeks.unopened.email).map((subject) => DELIVERY.test(subject))).toEqual([
    true,
    false,
    true,
  ]);
});

it('a buyer who was erased while their page at Stripe was open is not brought back by paying on it', async () => {
  const { email } = await cashMember(site, desk, 1);
  const order = await orderGift(club, { buyerEmail: email });
  await erase(email);
  await club.postAtStripe(order.url, { card: GOOD_CARD }).expect(303);
  await club.settle();
  expect(await giftAt(desk, order)).toMatchObject({ cents: 5700, from: '', buyer: { personId: null } });
});
