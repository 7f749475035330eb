import { expect, it } from '@jest/globals';
import { addCounter, balanceOf, cartWithCards, invitePhone } from '../support/counter.js';
import { useDesk } from '../support/desk.js';
import { eventually } from '../support/eventually.js';
import { backUp, endHold, restore, stepsAt } from '../support/restores.js';
import { useSite } from '../support/site.js';

const site = useSite();
const desk = useDesk(site);

it('after a restore, counters wait until an operator has seen what may be missing', async () => {
  const cart = await cartWithCards(site, desk, 2, { spare: 1 });
  const [[card, replaced], [replacement]] = [cart.cards, cart.unsent];
  const [counter, invitation] = [await addCounter(site, desk, cart), await invitePhone(site, desk, cart)];
  const before = await counter.takeOk(card.code, '2');
  await site.mailSettled();
  const dump = await backUp(site.database.url);

  await counter.takeOk(card.code, '3');
  await counter.takeOk(replaced.code, '5');
  await site.post('/counter/invitation', { token: invitation.token }).expect(200);
  await desk.post(`/admin/cards/${replaced.id}/replacement`, { partner: cart.id }).expect(200);
  const receipt = await site.inbox.next(desk.operator().email, /receipt/i);

  await site.app.close();
  await restore(site.database.url, dump);
  await site.restart();
  await desk.signInAgain();

  expect((await counter.take(card.code, '10').expect(409)).text).toContain('Cards must wait');
  expect((await counter.client.get('/counter')).text).toContain('Cards must wait');
  expect((await desk.get('/admin')).text).toMatch(/counters, [^.]* wait for you/);
  await counter.undo(before).expect(409);
  await site.post('/counter/invitation', { token: invitation.token }).expect(409);
  await eventually(async () => {
    const step = (await stepsAt(desk)).find(({ title }) => title === 'What counters took');
    expect(step?.findings[1]?.text).toMatch(
      /: 1 phone, and its last known redemption was on .* Members hold 2 cards with \$22 left/,
    );
  });

  await desk
    .upload('/admin/restore/receipts', 'file', receipt.attachments[0]?.content ?? Buffer.of())
    .expect(303);
  const mark = (codes: string) => desk.post(`${cart.path}/redemptions`, { codes });
  const takings = async () =>
    (await site.sql(`SELECT sum(cents)::int AS cents FROM spending_tallies`))[0]?.cents;
  expect(JSON.stringify((await mark(replaced.code).expect(422)).body)).toContain('add the amount');
  // The replacement began with $7 of the $12.
  expect(JSON.stringify((await mark(`${replaced.code} 5.01`).expect(422)).body)).toContain('on card 3');
  await mark(`${replaced.code} 4`).expect(200);
  const [slip] = await site.sql<{ id: string }>('SELECT id FROM redemptions WHERE cents = 400');
  await desk.post(`/admin/redemptions/${slip?.id ?? ''}/undo`).expect(200);
  await mark(`${card.code} 3\n${replaced.code} 5`).expect(200);
  expect(await takings()).toBe(1000);
  await endHold(desk);

  await counter.takeOk(card.code, '7');
  expect([await balanceOf(site, card), await balanceOf(site, replacement)]).toEqual([0, 700]);
  await site.post('/counter/invitation', { token: invitation.token }).expect(410);
});
