import { afterAll, expect, it } from '@jest/globals';
import { DataSource } from 'typeorm';
import { portlandInstant } from '../../../src/club/calendar.js';
import { Hold } from '../../../src/database/restores/hold.service.js';
import { LostCodes } from '../../../src/partners/stock/lost-codes.service.js';
import { booksCsv, csvAt, newPerson, rowsBehind } from '../../support/books.js';
import { useDesk } from '../../support/desk.js';
import { movableClock } from '../../support/movable-clock.js';
import { addPartner, takeCodes } from '../../support/partners.js';
import { useSite } from '../../support/site.js';

const clock = movableClock();
const site = useSite(clock.env);
const desk = useDesk(site);
afterAll(clock.remove);

const goTo = (day: string) => clock.moveTo(portlandInstant(`${day}T12:00`));
const textAt = async (path: string) => (await desk.get(path).expect(200)).text;
const makeCodes = ({ path }: { path: string }, count: number, cost: string, payable: string) =>
  desk.post(`${path}/club-codes`, { count, value: '12', cost, payable }).expect(200);

it('cash and payouts that a restore lost go back to their own month, and nothing else can', async () => {
  goTo('2031-03-10');
  const [database, hold] = [site.app.get(DataSource), site.app.get(Hold)];
  const [partner, { path }] = [await addPartner(site), await newPerson(site)];
  await makeCodes(partner, 10, '6', 'sent');
  await takeCodes(site, partner.id, 10);
  const pay = (day: string, months = 3, amount = '57') =>
    desk.post(`${path}/months`, { months, amount, day, reason: `Cash ${day}` });
  const payOut = (day: string) => desk.post(`${partner.path}/payouts`, { amount: '45', day });
  const asksTheDay = async () =>
    (await Promise.all([path, partner.path].map(textAt))).map((text) => text.includes('name="day"'));

  goTo('2031-04-02');
  await database.transaction((one) => hold.begin(one, 'command', portlandInstant('2031-03-29T03:00')));
  await desk.signInAgain();
  expect(await textAt('/admin/restore')).toContain('Every payout is recorded');
  expect(await asksTheDay()).toEqual([true, true]);
  for (const day of ['2031-03-28', '2031-04-03', '2031-03-32', 'Monday']) {
    await pay(day).expect(422);
    await payOut(day).expect(422);
  }
  await pay('2031-03-29').expect(200);
  await pay('2031-03-31', -1, '10').expect(200);
  await payOut('2031-03-31').expect(200);
  await pay('', 1, '20.50').expect(200);

  await database.transaction((one) => hold.releaseAfterMove(one));
  await pay('2031-03-30').expect(422);
  await payOut('2031-03-30').expect(422);
  expect(await asksTheDay()).toEqual([false, false]);
  expect(await booksCsv(desk)).toMatchObject({
    '2031-03': { Received: 57, Refunded: 10, Earned: 9, Prepaid: 38, 'Owed to partners': 15 },
    '2031-04': { Received: 20.5, Refunded: 0, Earned: 0, Prepaid: 58.5, 'Owed to partners': 15 },
  });
  expect(await textAt('/admin')).toContain('<strong>$20.50</strong>');

  // Rows come in the order in which things happened, and a day's cards and payouts after its money.
  expect((await rowsBehind(desk, '2031-03', 'prepaid')).map(({ cents }) => cents)).toEqual([
    5700, -1000, -900,
  ]);
  expect((await csvAt(desk, '/admin/books/lines.csv?to=2031-03')).map(({ What }) => What)).toEqual([
    '10 cards sent',
    'Payment',
    'Refund',
    'Months taken back and not refunded',
    'Payout',
  ]);
});

it('bought cards that are lost with the data key are a cost then, and others are none', async () => {
  goTo('2031-06-10');
  const partner = await addPartner(site);
  await makeCodes(partner, 4, '5', 'bought');
  await makeCodes(partner, 3, '7', 'sent');
  goTo('2031-07-01');
  await site.app.get(DataSource).transaction((one) => site.app.get(LostCodes).mend(one));
  expect(await booksCsv(desk)).toMatchObject({
    '2031-06': { 'Card cost': 0, Stock: 20 },
    '2031-07': { 'Card cost': 20, Stock: 0 },
  });
});
