import { expect, it } from '@jest/globals';
import { DataSource } from 'typeorm';
import { portlandInstant } from '../../../src/club/calendar.js';
import { Hold } from '../../../src/database/restores/hold.service.js';
import { Cashbook } from '../../../src/memberships/cashbook/cashbook.service.js';
import {
  booksCsv,
  booksPage,
  expectCashbookToAddUp,
  feesFetched,
  newPerson,
  paymentsAt,
  setOpening,
} from '../../support/books.js';
import { personOf } from '../../support/desk.js';
import { reviewsOf, sendPackages } from '../../support/members.js';
import { usePayingClub } from '../../support/paying.js';
import { newEmail } from '../../support/samples.js';
import { monthsLeft } from '../../support/shipments.js';

// Each test has months of its own, and leaves no subscription running.
const club = usePayingClub();
const { site, desk, stripe } = club;

const goTo = (day: string) => club.clock.moveTo(portlandInstant(`${day}T12:00`));
const booksOf = async (month: string) => (await booksCsv(desk, `?from=${month}&to=${month}`))[month];
const secondsAt = (day: string) => portlandInstant(`${day}T12:00`).getTime() / 1000;

/** Someone pays $57 for 3 months on that day, of which the club has yet to hear. */
function payOn(day: string) {
  const customer = stripe.test.addCustomer(newEmail());
  const subscription = stripe.test.subscribe(customer, stripe.test.addPrice(5700, 3), { at: secondsAt(day) });
  const charge = stripe.test.charges.at(-1);
  if (!charge) throw new Error('Nothing was charged');
  return { subscription, charge, person: () => personOf(site, customer.email ?? '') };
}

it('a subscriber from before the books has an opening balance, which a later refund lowers', async () => {
  const { subscription, charge, person } = payOn('2031-02-10');
  await club.settle();
  const [review] = await reviewsOf(desk, await person());
  await desk.post(`/admin/payments/${review?.id}/settlement`, { months: 2 }).expect(200);
  const refund = stripe.test.refund(charge, 1000);
  await club.settle();
  expect(await booksOf('2031-03')).toMatchObject({
    Opening: 38,
    Received: 0,
    Refunded: 10,
    Earned: 0,
    Prepaid: 28,
  });

  stripe.test.failRefund(refund);
  stripe.test.cancel(subscription);
  await club.settle();
  expect(await booksOf('2031-03')).toMatchObject({ Refunded: 0, Earned: 10, Prepaid: 28 });
});

it('a payment that the club learns of late counts in that month, and a late fee in its payment’s', async () => {
  goTo('2031-05-01');
  await club.settle();
  stripe.test.settlesCharges = false;
  stripe.test.cancel(payOn('2031-04-30').subscription);
  await club.settle();
  await feesFetched(site);
  expect(await booksOf('2031-04')).toMatchObject({ Received: 0, Fees: 0 });
  expect(await booksOf('2031-05')).toMatchObject({ Received: 57, Fees: 'unknown', Margin: 'unknown' });
  expect((await paymentsAt(desk))[0]).toMatchObject({
    day: 'April 30, 2031',
    countsIn: 'May',
    feeCents: null,
  });

  goTo('2031-06-01');
  stripe.test.settlesCharges = true;
  await club.reconcile();
  await feesFetched(site);
  expect(await booksOf('2031-05')).toMatchObject({ Fees: 1.95, Margin: -1.95 });
  expect(await booksOf('2031-06')).toMatchObject({ Fees: 0 });
});

it('what is read again after a restore goes back to its own month', async () => {
  goTo('2031-08-03');
  const inTransaction = site.app.get(DataSource).transaction.bind(site.app.get(DataSource));
  await inTransaction((transaction) => site.app.get(Hold).begin(transaction, 'command', new Date()));
  const { subscription, charge } = payOn('2031-07-20');
  stripe.test.refund(charge, 700).created = secondsAt('2031-07-25');
  stripe.test.cancel(subscription);
  await club.settle();
  await inTransaction((transaction) => site.app.get(Hold).releaseAfterMove(transaction));
  await desk.signInAgain();
  expect(await booksOf('2031-07')).toMatchObject({ Received: 57, Refunded: 7 });
  expect(await booksOf('2031-08')).toMatchObject({ Received: 0, Refunded: 0 });
});

it('months that are given again after a failed refund earn the money that came back', async () => {
  goTo('2031-09-03');
  const { subscription, charge, person } = payOn('2031-09-03');
  const refund = stripe.test.refund(charge);
  stripe.test.cancel(subscription);
  await club.settle();
  stripe.test.failRefund(refund);
  await club.settle();
  const warns = async (month: string) =>
    (await desk.get(`/admin/books?month=${month}`)).text.includes('may change these figures');
  expect([await warns('2031-08'), await warns('2031-09')]).toEqual([false, true]);
  const [review] = await reviewsOf(desk, await person());
  await desk.post(`/admin/payments/${review?.id}/settlement`, { months: 3 }).expect(200);
  await sendPackages(site, await person());
  expect(await booksOf('2031-09')).toMatchObject({ Received: 57, Refunded: 0, Earned: 19 });
});

it('an opening balance is corrected in the month of the correction, and filled in in its own', async () => {
  goTo('2031-10-03');
  const [known, unknown, undone] = [await newPerson(site), await newPerson(site), await newPerson(site)];
  await setOpening(site, known, 3, 6000);
  await setOpening(site, unknown, 3, null);
  await setOpening(site, undone, 3, null);
  await sendPackages(site, known, unknown);
  expect(await booksOf('2031-10')).toMatchObject({
    Opening: 'unknown',
    Earned: 'unknown',
    Prepaid: 'unknown',
  });

  goTo('2031-11-03');
  for (let repeats = 0; repeats < 2; repeats++) {
    await setOpening(site, known, 2, 4000);
    await setOpening(site, unknown, 3, 5000);
    await setOpening(site, undone, 0, 0);
  }
  expect(await booksOf('2031-10')).toMatchObject({ Opening: 110, Earned: 36.67 });
  expect(await booksOf('2031-11')).toMatchObject({ Opening: -20, Earned: 0 });
  expect([
    await monthsLeft(site, known),
    await monthsLeft(site, unknown),
    await monthsLeft(site, undone),
  ]).toEqual([1, 2, 0]);
});

it('payments that are booked at once neither wait for each other nor lose a cent, and no line can be changed', async () => {
  goTo('2031-12-03');
  const database = site.app.get(DataSource);
  const receive = (source: string, manager: typeof database.manager) =>
    site.app.get(Cashbook).receive(manager, { source, cents: 101, method: 'hand', isGift: true });
  await database.transaction((transaction) => receive('gift:first', transaction));
  await database.transaction(async (slow) => {
    await receive('gift:slow', slow);
    await Promise.all([1, 2, 3, 3].map((n) => database.transaction((quick) => receive(`gift:${n}`, quick))));
  });
  expect(await booksOf('2031-12')).toMatchObject({ Received: 5.05 });
  await expectCashbookToAddUp(site);
  await expect(site.sql('UPDATE cashbook_lines SET cents = 1')).rejects.toThrow('append-only');
});

it('refuses a month that is none, or is still to come', async () => {
  await desk.get('/admin/books?month=2099-01').expect(404);
  for (const path of ['books?month=March', 'books/lines?figure=profit', 'books.csv?from=2031-13'])
    expect((await desk.get(`/admin/${path}`)).clientError).toBe(true);
});

it('test mode’s money leaves the books with the first live key', async () => {
  expect((await booksPage(desk)).hasTestMoney).toBe(true);
  await site.sql('INSERT INTO stripe_connections (livemode, connected_at) VALUES (true, now())');
  expect(await booksOf('2031-09')).toMatchObject({ Received: 0, Fees: 0, Earned: 0, Prepaid: 0 });
  expect((await paymentsAt(desk)).map(({ what }) => what)).toEqual(
    Array(5).fill('Payment by hand, for a gift'),
  );
  expect((await booksPage(desk)).hasTestMoney).toBe(false);
});
