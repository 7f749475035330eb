import { randomUUID } from 'node:crypto';
import { afterAll, describe, expect, it } from '@jest/globals';
import { STAMP_FIELDS } from '../../views/shell.js';
import { Links } from '../../src/links/links.service.js';
import type { PageProps } from '../../views/pages/index.js';
import { at, inHours } from '../support/clock.js';
import { addCounter, balanceOf, cartWithCards, INVITATION, invitePhone } from '../support/counter.js';
import { personOf, useDesk } from '../support/desk.js';
import { linkIn } from '../support/inbox.js';
import { movableClock } from '../support/movable-clock.js';
import { addCodes, addPartner } from '../support/partners.js';
import { newEmail } from '../support/samples.js';
import { addMember, pick, sendNow, thisShipment } from '../support/shipments.js';
import { useSite } from '../support/site.js';

const clock = movableClock();
clock.moveTo('2031-03-03T20:00:00Z');
const site = useSite(clock.env);
const desk = useDesk(site);
afterAll(clock.remove);

const MINUTE = 60_000;
const messageOf = ({ body }: { body: unknown }) => (body as { message: string }).message;
const textOf = (html: string) => (/<main.*<\/main>/s.exec(html)?.[0] ?? '').replace(/(<[^>]+>|\s)+/g, ' ');
const tokenOf = ({ id }: { id: string }) => site.app.get(Links).token('card', { id, version: 0 });
const pageOf = (cart: { path: string }) =>
  desk.props<PageProps<'admin/counters/counter'>>(`${cart.path}/counter`);
const activityOf = async ({ id }: { id: string }) =>
  (
    await site.sql<{ line: string }>(
      `SELECT actor || ' ' || key AS line FROM activity_lines WHERE subject_id = $1 ORDER BY at`,
      [id],
    )
  ).map(({ line }) => line);

async function cartWithCounter(...how: [number, Record<string, string | number>?]) {
  const cart = await cartWithCards(site, desk, ...how);
  return { cart, cards: cart.cards, counter: await addCounter(site, desk, cart) };
}

describe('an invitation', () => {
  it('is spent by its button, once, and leaves a token of which only a hash is stored', async () => {
    const cart = await addPartner(site);
    const { path, token, id } = await invitePhone(site, desk, cart);
    const phone = site.client();
    await site.client().get(path).expect(200);
    await phone.get(path).expect(200);
    await phone.get('/counter').expect(401);

    const { headers } = await phone.post('/counter/invitation').send({ token }).expect(303);
    const cookie = /ct_counter=([\w-]{43}); Max-Age=\d+; Path=\/; Expires=[^;]+; HttpOnly; SameSite=Lax/.exec(
      String(headers['set-cookie']),
    );
    expect(cookie).not.toBeNull();
    expect(JSON.stringify(await site.sql('SELECT * FROM counter_phones WHERE id = $1', [id]))).not.toContain(
      cookie?.[1],
    );
    await phone.get('/counter').expect(200);
    await phone.get('/admin').expect(303).expect('Location', '/auth');

    // The same phone may tap twice, and finds its counter through the mail.
    await phone.post('/counter/invitation').send({ token }).expect(303);
    await phone.get(path).expect(303).expect('Location', '/counter');
    await phone.get('/counter').expect(200);
    await site.client().get(path).expect(410);
    await site.client().post('/counter/invitation').send({ token }).expect(410);
    expect(await activityOf(cart)).toEqual(['operator counter.invited', 'counter counter.added']);
  });

  it('lasts 7 days, and ends when it is withdrawn or its address is corrected or erased', async () => {
    const cart = await addPartner(site);
    const invite = () => invitePhone(site, desk, cart);
    const [late, withdrawn, mistyped, erased] = [
      await invite(),
      await invite(),
      await invite(),
      await invite(),
    ];
    await at(inHours(7 * 24 - 1), () => site.client().get(late.path).expect(200));
    await at(inHours(7 * 24 + 1), () => site.post('/counter/invitation', { token: late.token }).expect(410));

    await desk.signInAgain();
    const right = newEmail('right');
    await desk.post(`/admin/counters/${withdrawn.id}/removal`).expect(200);
    await desk.post(`${(await personOf(site, mistyped.email)).path}/address`, { email: right }).expect(200);
    await desk.post(`${(await personOf(site, erased.email)).path}/erasure`).expect(200);
    for (const { token } of [withdrawn, mistyped, erased])
      await site.post('/counter/invitation', { token }).expect(410);
    const { token } = linkIn(await site.inbox.next(right, INVITATION), '/counter/invitation');
    await site.post('/counter/invitation', { token }).expect(200);
  });

  it('moves a phone that was another partner’s counter', async () => {
    const [first, second] = [await addPartner(site), await addPartner(site)];
    const { client } = await addCounter(site, desk, first);
    const { path, token } = await invitePhone(site, desk, second);
    expect((await client.get(path)).text).toContain(`It stops being a counter for ${first.name}`);
    await client.post('/counter/invitation').send({ token }).expect(303);
    expect((await client.get('/counter')).text).toContain(second.name);
    expect((await pageOf(first)).phones).toEqual([]);
  });
});

describe('taking a card', () => {
  it('spends it in parts, in any case and spacing, and offers what is left of it', async () => {
    const {
      cart,
      cards: [card],
      counter,
    } = await cartWithCounter(1);
    await counter.takeOk(card.code.toLowerCase().replace('-', ' '), '$4.50');
    await counter.takeOk(` ${card.code.replace('-', '')} `, '.5');
    expect(messageOf(await counter.take(card.code, '10').expect(409))).toBe(
      'Only $7 left. Nothing was taken. Take $7, and collect $3 another way.',
    );
    expect(messageOf(await counter.take(card.code, '1,500').expect(409))).toContain('collect $1,493');
    for (const amount of ['0', '-1', '1.005', 'five', '']) await counter.take(card.code, amount).expect(422);
    await counter.takeOk(card.code, 7);
    expect(messageOf(await counter.take(card.code, '0.01').expect(409))).toMatch(/^Nothing left/);

    const { text } = await counter.client.get('/counter').expect(200);
    expect(textOf(text)).toContain('Taken today $12');
    for (const secret of [cart.member.email, cart.member.id, card.code, card.id])
      expect(text).not.toContain(secret);
    clock.moveBy(24 * 60 * MINUTE);
    expect(textOf((await counter.client.get('/counter')).text)).toContain('Taken today $0');
  });

  it('counts a repeat once, and never says that a key took what it did not', async () => {
    const {
      cards: [card, other],
      counter,
    } = await cartWithCounter(2);
    const key = randomUUID();
    const paths = await Promise.all([1, 2, 3].map(() => counter.takeOk(card.code, '12', key)));
    expect(new Set(paths).size).toBe(1);
    await counter.take(card.code, '5', key).expect(409);
    await counter.take(other.code, '12', key).expect(409);
    await counter.undo(paths[0] ?? '').expect(200);
    expect(messageOf(await counter.take(card.code, '12', key).expect(409))).toContain('which was undone');
    expect([await balanceOf(site, card), await balanceOf(site, other)]).toEqual([1200, 1200]);
  });

  it('refuses in plain words a card that cannot be spent, and tells nothing of another’s', async () => {
    const {
      cart,
      cards: [replaced, expired],
      counter,
    } = await cartWithCounter(2, { spare: 3, expires: '2031-05-01' });
    const [another] = (await cartWithCards(site, desk, 1)).cards;
    const ownTill = await addCodes(site, cart.id, 1);
    await desk.post(`/admin/cards/${replaced.id}/replacement`, { partner: cart.id }).expect(200);
    const [, unsent, withdrawn] = cart.unsent;
    await desk.post(`/admin/codes/${withdrawn?.id ?? ''}/withdrawal`).expect(200);
    const refusal = async (code = '') =>
      messageOf(await counter.take(code, '1').expect(({ status }) => expect([409, 422]).toContain(status)));

    const unknown = await refusal('3333-3333');
    expect(unknown).toMatch(/^Not one of your cards/);
    expect([await refusal(another.code), await refusal(ownTill[0])]).toEqual([unknown, unknown]);
    expect(await refusal(unsent.code)).toMatch(/^Not sent yet/);
    expect(await refusal(withdrawn?.code)).toMatch(/^Withdrawn/);
    expect(await refusal(replaced.code)).toMatch(/^Replaced/);
    clock.moveTo('2031-05-02T06:55:00Z');
    await counter.takeOk(expired.code, '1');
    clock.moveBy(10 * MINUTE);
    expect(await refusal(expired.code)).toMatch(/^Expired. Its last day was May 1, 2031/);
    await desk.post(`${cart.path}/closure`).expect(200);
    expect(await refusal(expired.code)).toMatch(/^Marked as closed/);
    expect(await site.sql('SELECT cents FROM redemptions WHERE partner_id = $1', [cart.id])).toEqual([
      { cents: 100 },
    ]);

    const strangerSees = async (id: string) =>
      (await site.client().get(`/counter/card?id=${id}`).expect(401)).text;
    expect(await strangerSees(another.id)).toBe(await strangerSees(randomUUID()));
  });

  it('stops a phone from typing after 15 wrong codes, but not from scanning, and never for a long queue', async () => {
    const {
      cart,
      cards: [card],
      counter,
    } = await cartWithCounter(1);
    for (let n = 0; n < 25; n++) await counter.takeOk(card.code, '0.01');
    for (let n = 0; n < 15; n++) await counter.take(`3333-33${n}`, '1').expect(422);
    await counter
      .take(card.code, '1')
      .expect(429)
      .expect('Retry-After', /^[89]\d\d$/);
    await counter.client.post('/counter/card').send({ code: card.code }).expect(429);
    await counter.client.post('/counter/redemptions').send({ card: card.id, amount: '1' }).expect(303);
    expect(await activityOf(cart)).toContain('counter counter.guessed');

    await site.sql(`UPDATE counter_phones SET wrong_codes_until = now() - interval '1 second'`);
    await counter.take('3333-3333', '1').expect(422);
    await counter.takeOk(card.code, '1');
  });

  it('tries only 15 of many wrong codes that come at once, and any number of right ones', async () => {
    const { cards, counter } = await cartWithCounter(1);
    const atOnce = (codeOf: (n: number) => string) =>
      Promise.all(Array.from({ length: 30 }, async (_, n) => (await counter.take(codeOf(n), '0.01')).status));
    expect(new Set(await atOnce(() => cards[0].code))).toEqual(new Set([200]));
    const statuses = await atOnce((n) => `3333-33${n}`);
    expect([422, 429].map((status) => statuses.filter((one) => one === status).length)).toEqual([15, 15]);
  });

  it('can be undone at the counter for 10 minutes and later by an operator, once, in rows that never change', async () => {
    const {
      cart,
      cards: [card],
      counter,
    } = await cartWithCounter(1);
    const [first, second] = [await counter.takeOk(card.code, '3'), await counter.takeOk(card.code, '4')];
    clock.moveBy(9 * MINUTE);
    await Promise.all([counter.undo(first).expect(200), counter.undo(first).expect(200)]);
    clock.moveBy(2 * MINUTE);
    await counter.undo(second).expect(409);
    expect((await counter.client.get(second)).text).not.toContain(card.id);
    expect(await balanceOf(site, card)).toBe(800);

    const undo = `/admin/redemptions/${second.slice(-36)}/undo`;
    await desk.post(undo).expect(200);
    await desk.post(undo).expect(409);
    expect(await balanceOf(site, card)).toBe(1200);
    expect((await activityOf(cart)).slice(-2)).toEqual([
      'counter redemption.undone',
      'operator redemption.undone',
    ]);
    for (const change of ['UPDATE redemptions SET cents = 1', 'DELETE FROM redemptions'])
      await expect(site.sql(change)).rejects.toThrow('append-only');
  });

  it('goes on after the holder and the phone’s owner are erased', async () => {
    const {
      cart,
      cards: [card],
      counter,
    } = await cartWithCounter(1);
    await counter.takeOk(card.code, '3');
    await desk.post(`${cart.member.path}/erasure`).expect(200);
    await desk.post(`${(await personOf(site, counter.email)).path}/erasure`).expect(200);
    expect(messageOf(await counter.take(card.code, '1').expect(200))).toBe(
      'Took $1. $8 is left on the card.',
    );
  });
});

describe('the desk', () => {
  it('lists phones with their last use, and offers no sheet once there has been one', async () => {
    const cart = await cartWithCards(site, desk, 1);
    const [batch] = await site.sql<{ id: string }>('SELECT id FROM code_batches WHERE partner_id = $1', [
      cart.id,
    ]);
    const batchPath = `/admin/batches/${batch?.id ?? ''}`;
    expect((await desk.get(batchPath)).text).toContain('Open the tick-off sheet');
    const counter = await addCounter(site, desk, cart);
    await site.sql(`UPDATE counter_phones SET last_used_at = '2020-01-01T20:00Z' WHERE id = $1`, [
      counter.id,
    ]);
    expect((await pageOf(cart)).phones).toMatchObject([
      { name: 'Phone 1', email: counter.email, at: expect.stringMatching(/^Jan 1, 2020/) },
    ]);
    await counter.client.get('/counter');
    expect((await pageOf(cart)).phones?.[0]?.at).not.toContain('2020');

    await desk.post(`/admin/counters/${counter.id}/removal`).expect(200);
    expect((await desk.get(batchPath)).text).not.toContain('Open the tick-off sheet');
    await desk.post(`${batchPath}/sheet`).expect(409);
  });

  it('asks for a sheet’s ticks once a counter starts, and has the counter mind the sheet until then', async () => {
    const [used, unused] = [
      await cartWithCards(site, desk, 1),
      await cartWithCards(site, desk, 0, { spare: 1 }),
    ];
    for (const { id } of await site.sql<{ id: string }>(
      'SELECT id FROM code_batches WHERE partner_id = ANY($1)',
      [[used.id, unused.id]],
    ))
      await desk.post(`/admin/batches/${id}/sheet`).expect(200);
    await desk.post(`${used.path}/sheet-retirement`).expect(409);
    await addCounter(site, desk, unused);
    expect((await desk.get('/admin')).text).not.toContain('ticked off their sheet');

    const counter = await addCounter(site, desk, used);
    const warnings = async () => [
      (await desk.get('/admin')).text.includes(`href="${used.path}/counter"`),
      (await counter.client.get(`/counter/card?id=${used.cards[0].id}`)).text.includes(
        'ticked off your sheet',
      ),
    ];
    expect(await warnings()).toEqual([true, true]);
    await desk.post(`${used.path}/sheet-retirement`).expect(200);
    expect(await warnings()).toEqual([false, false]);
  });

  it('marks ticked-off cards as spent, in whole or in part, and records nothing from a faulty list', async () => {
    const {
      cart,
      cards: [whole, part, untouched],
      counter,
    } = await cartWithCounter(3, { spare: 1 });
    const mark = (...lines: string[]) => desk.post(`${cart.path}/redemptions`, { codes: lines.join('\r\n') });
    const faulty = await mark(
      whole.code,
      `${part.code} 13`,
      '',
      cart.unsent[0].code,
      `${whole.code} ${part.code}`,
    ).expect(422);
    expect(messageOf(faulty)).toBe(
      'Line 2 is for more than the $12 left on its card. Line 4 was never sent to a member. Line 5 must be one code, or a code or a card’s number and an amount.',
    );
    await mark(whole.code.toLowerCase().replace('-', ' '), `${part.code}\t$4.50`, whole.code).expect(200);
    expect(await Promise.all([whole, part, untouched].map((card) => balanceOf(site, card)))).toEqual([
      0, 750, 1200,
    ]);
    expect(textOf((await counter.client.get('/counter')).text)).toContain('Taken today $0');
  });

  it('marks a card by the number that the counter shows, and only with an amount', async () => {
    const { cart, cards } = await cartWithCounter(2);
    await cartWithCounter(3);
    const mark = (...lines: string[]) => desk.post(`${cart.path}/redemptions`, { codes: lines.join('\n') });
    expect(messageOf(await mark('Card 1', 'Card 3 $1', 'Card 2 4.50').expect(422))).toBe(
      'Line 1 must be one code, or a code or a card’s number and an amount. Line 2 is not a card that the club made for this partner.',
    );
    await mark('Card 2 4.50', 'card #1: $3', 'CARD 2, 1').expect(200);
    expect(await Promise.all(cards.map((card) => balanceOf(site, card)))).toEqual([900, 650]);
  });

  it('marks an amount once when one page posts it twice, and again from a new page', async () => {
    const { cart, cards } = await cartWithCounter(1);
    const [operator] = await site.sql(`SELECT id FROM accounts WHERE role = 'operator'`);
    for (const page of ['first', 'first', 'second']) {
      const stamp = { [STAMP_FIELDS.accountId]: String(operator?.id), [STAMP_FIELDS.pageId]: page };
      await desk.post(`${cart.path}/redemptions`, { codes: 'Card 1 2', ...stamp }).expect(200);
    }
    expect(await balanceOf(site, cards[0])).toBe(800);
  });

  it('replaces what is left on a card, and no card that is spent', async () => {
    const {
      cart,
      cards: [part, spent, forOwnTill],
      counter,
    } = await cartWithCounter(3, { spare: 1 });
    const bistro = await addPartner(site);
    await addCodes(site, bistro.id, 2, { valueCents: 1000 });
    const taken = await counter.takeOk(part.code, '4.50');
    await counter.takeOk(spent.code, '12');
    await counter.takeOk(forOwnTill.code, '2');
    const replace = (card: { id: string }, partner: { id: string }, worthMore = '') =>
      desk.post(`/admin/cards/${card.id}/replacement`, { partner: partner.id, worthMore });

    await replace(spent, cart).expect(409);
    expect((await desk.get(cart.member.path)).text).toContain('$7.50 left of $12');
    expect(messageOf(await replace(part, cart).expect(200))).toBe('Replaced a card.');
    expect(messageOf(await counter.take(cart.unsent[0].code, '12').expect(409))).toMatch(/^Only \$7.50 left/);
    await counter.undo(taken).expect(409);
    // $10 covers what is left of $12, so the desk has nothing to ask.
    await replace(forOwnTill, bistro).expect(200);
    expect(textOf((await counter.client.get('/counter')).text)).toContain('Taken today $18.50');
    // The bistro's own card cannot be lowered.
    expect(messageOf(await replace(cart.unsent[0], bistro).expect(409))).toContain('$2.50 more than is left');
    expect(messageOf(await replace(cart.unsent[0], bistro, 'yes').expect(200))).toBe(
      'Replaced a card, giving $2.50 more than was left.',
    );
  });

  it('marks nothing on a replaced card that its replacement at the same partner can still pay', async () => {
    const {
      cart,
      cards: [lost, moved],
      counter,
    } = await cartWithCounter(2, { spare: 1 });
    const bistro = await addPartner(site);
    await addCodes(site, bistro.id, 1, { valueCents: 1200 });
    await counter.takeOk(lost.code, '2');
    await desk.post(`/admin/cards/${lost.id}/replacement`, { partner: cart.id }).expect(200);
    await desk.post(`/admin/cards/${moved.id}/replacement`, { partner: bistro.id }).expect(200);
    const mark = (codes: string) => desk.post(`${cart.path}/redemptions`, { codes });

    expect(messageOf(await mark(`${lost.code} 0.01`).expect(422))).toBe(
      'Line 1 includes money that went to its replacement, so record that part on card 3.',
    );
    await mark('Card 3 4').expect(200);
    expect(await balanceOf(site, cart.unsent[0])).toBe(600);
    // The cart is owed what it took, and has no other card to be credited on.
    await mark(`${moved.code} 4`).expect(200);
  });

  it('shows the holder what was marked as spent before the partner had a counter', async () => {
    const cart = await cartWithCards(site, desk, 2);
    const [whole, part] = cart.cards;
    await desk.post(`${cart.path}/redemptions`, { codes: `${whole.code}\n${part.code} 4.50` }).expect(200);
    expect((await site.client().get(`/cards/card?token=${tokenOf(part)}`)).text).toContain(
      '$7.50 left of $12',
    );
    await site.post('/cards/card/note', { token: tokenOf(part), left: '8' }).expect(422);
    await site.post('/cards/card/note', { token: tokenOf(part), left: '.75' }).expect(/\$0.75 is left/);
    await site.post('/cards/card/gift', { token: tokenOf(whole) }).expect(/Nothing is left/);
  });

  it('replaces a closed cart’s card that has a balance, whatever its holder noted before the counter', async () => {
    const cart = await cartWithCards(site, desk, 1);
    await site.post('/cards/card/used', { token: tokenOf(cart.cards[0]) }).expect(200);
    await addCounter(site, desk, cart);
    await desk.post(`${cart.path}/closure`).expect(200);
    const bistro = await addPartner(site);
    await addCodes(site, bistro.id, 1, { valueCents: 1500 });
    await desk
      .post(`${cart.path}/replacement`, { partner: bistro.id, worthMore: 'no' })
      .expect(409, /\$3 more/);
    expect(messageOf(await desk.post(`${cart.path}/replacement`, { partner: bistro.id }).expect(200))).toBe(
      'Replaced 1 card of a closed partner, giving $3 more than was left.',
    );
  });
});

it('the statement owes a share of what was spent, less undos, and shows no operator’s note', async () => {
  const cart = await cartWithCards(site, desk, 1, { spare: 1 });
  const [[card], counter] = [cart.cards, await addCounter(site, desk, cart)];
  const [batch] = await site.sql<{ id: string }>('SELECT id FROM code_batches WHERE partner_id = $1', [
    cart.id,
  ]);
  await desk.post(`/admin/batches/${batch?.id ?? ''}/cost`, { cost: '9', payable: 'redeemed' }).expect(200);
  await counter.undo(await counter.takeOk(card.code, '5')).expect(200);
  await counter.takeOk(card.code, '4');
  await desk.post(`/admin/cards/${card.id}/replacement`, { partner: cart.id }).expect(200);
  await desk.post(`${cart.path}/payouts`, { amount: '1', note: 'Slow to answer' }).expect(200);

  const { text } = await counter.client.get('/counter/statement').expect(200);
  expect(textOf(text)).toContain('Spent with you $4 Payable to you $3 Paid to you $1 The club owes you $2');
  expect(text).not.toContain('Slow to answer');
});

it('a partner with a counter is told once when a shipment with its cards leaves', async () => {
  const [{ cart, counter }, bistro, contact] = [
    await cartWithCounter(0, { spare: 9 }),
    await addPartner(site),
    newEmail('owner'),
  ];
  const bistroContact = newEmail('bistro');
  await desk.post(cart.path, { ...cart, contactEmail: contact }).expect(200);
  await desk.post(bistro.path, { ...bistro, contactEmail: bistroContact }).expect(200);
  await addCodes(site, bistro.id, 9);
  await site.sql('UPDATE memberships SET paused_at = now()');
  await Promise.all([addMember(site), addMember(site)]);
  await pick(desk, thisShipment(site), [cart, bistro]);
  await sendNow(site, desk);
  clock.moveBy(MINUTE);
  await addMember(site);
  await sendNow(site, desk);

  await site.mailSettled();
  const notices = site.inbox.offered.filter(({ subject }) => subject.includes('shipment has left'));
  expect(notices.map(({ recipient }) => recipient).sort()).toEqual([counter.email, contact].sort());
  expect(notices[0]?.text.replace(/\s+/g, ' ')).toContain(`2 cards for ${cart.name}, worth $24 in all`);
});
