import { randomUUID } from 'node:crypto';
import { afterAll, describe, expect, it } from '@jest/globals';
import { DataSource } from 'typeorm';
import { portlandInstant } from '../../../src/club/calendar.js';
import { LostCodes } from '../../../src/partners/stock/lost-codes.service.js';
import { CardCosts } from '../../../src/shipments/costs/card-costs.service.js';
import type { PageProps } from '../../../views/pages/index.js';
import { addCounter } from '../../support/counter.js';
import { useDesk } from '../../support/desk.js';
import { movableClock } from '../../support/movable-clock.js';
import { addCodes, addPartner, codesOf, takeCodes } from '../../support/partners.js';
import { addMember, pick, sendNow, thisShipment } from '../../support/shipments.js';
import { useSite } from '../../support/site.js';

const clock = movableClock();
const site = useSite(clock.env);
const desk = useDesk(site);
afterAll(clock.remove);

type Partner = { id: string; path: string };

/** Each test has a year of its own, and reads the books as they have changed since that year began. */
let year = 2040;
const goTo = (day: string, time = '12:00') => clock.moveTo(portlandInstant(`${year}-${day}T${time}`));
function newPartner() {
  year += 2;
  goTo('01-10');
  return addPartner(site);
}

/** For January, February and so on: card cost, stock and owed, in dollars, or `?`. */
async function books(months: number) {
  const last = `${year}-${String(months).padStart(2, '0')}`;
  const [before, ...rest] = (await site.app.get(CardCosts).byMonth(`${year - 1}-12`, last)).values();
  return rest.map((month) =>
    (['cardCost', 'stock', 'owed'] as const).map((figure) => {
      const start = figure === 'cardCost' || !before ? { cents: 0, unknown: 0 } : before[figure];
      return month[figure].unknown > start.unknown ? '?' : (month[figure].cents - start.cents) / 100;
    }),
  );
}

async function make({ path }: Partner, count: number, terms: object) {
  const answer = await desk.post(`${path}/club-codes`, { count, value: '12', ...terms }).expect(200);
  return (answer.body as { location: string }).location;
}
const pageOf = ({ path }: Partner) => desk.props<PageProps<'admin/partners/partner'>>(path);
const statementOf = async ({ path }: Partner) =>
  (await desk.props<PageProps<'admin/partners/statement'>>(`${path}/statement`)).months;
/** Sends a member a package with one of the partner's cards, and gives the partner's codes in their order. */
async function handOut(partner: Partner) {
  await addMember(site);
  await pick(desk, thisShipment(site), [partner]);
  await sendNow(site, desk);
  return (await codesOf(site, partner.id)).map(({ code }) => code);
}
const idOf = (path: string) => path.slice(-36);

describe('a card’s cost', () => {
  it('is stock while bought, and a cost when it is sent or has under 30 days left', async () => {
    const partner = await newPartner();
    const batch = await make(partner, 10, { cost: '6', payable: 'bought', expires: `${year}-04-30` });
    goTo('01-31', '23:30');
    await takeCodes(site, partner.id, 3);
    goTo('02-01', '00:30');
    await takeCodes(site, partner.id, 2);
    goTo('03-31');
    expect(await takeCodes(site, partner.id, 1)).toHaveLength(1);
    expect((await books(4))[3]).toEqual([0, 24, 0]);
    goTo('04-01');
    expect(await takeCodes(site, partner.id, 1)).toEqual([]);
    goTo('05-05');
    await desk.post(`${batch}/withdrawal`).expect(200);
    expect(await books(5)).toEqual([
      [18, 42, 0],
      [12, 30, 0],
      [6, 24, 0],
      [24, 0, 0],
      [-24, 0, 0],
    ]);
    expect(await site.app.get(CardCosts).stockByBatch(`${year}-02`)).toContainEqual(
      expect.objectContaining({ batchId: idOf(batch), cards: 5, cents: 3000 }),
    );
  });

  it('is owed when sent, and nothing if the card is never sent', async () => {
    const partner = await newPartner();
    await desk
      .post(`${partner.path}/cards`, {
        codes: 'OWN-1001\nOWN-1002\nOWN-1003',
        value: '12',
        expires: `${year}-03-20`,
        cost: '$7.25',
        payable: 'sent',
      })
      .expect(200);
    goTo('02-15');
    await takeCodes(site, partner.id, 2);
    goTo('04-01');
    expect(await books(3)).toEqual([
      [0, 0, 0],
      [14.5, 0, 14.5],
      [0, 0, 14.5],
    ]);
  });

  it('is none for a mistake, and falls when stock is set aside', async () => {
    const partner = await newPartner();
    const [mistake] = [await make(partner, 4, { cost: '5' }), await make(partner, 2, { cost: '3' })];
    goTo('02-03');
    await desk.post(`${mistake}/withdrawal`).expect(200);
    goTo('03-03');
    await site.app.get(DataSource).transaction((one) => site.app.get(LostCodes).setAsideAfterRestore(one));
    await make(partner, 2, { cost: '0' });
    expect(await books(3)).toEqual([
      [0, 26, 0],
      [0, 6, 0],
      [6, 0, 0],
    ]);
    expect(await desk.props(`${partner.path}/cards`)).toMatchObject({
      usual: { costCents: 300, payable: 'bought', valueCents: 1200 },
    });
  });

  it('falls when the partner closes, and is taken back when they reopen', async () => {
    const partner = await newPartner();
    await make(partner, 5, { cost: '4' });
    goTo('02-15');
    await takeCodes(site, partner.id, 1);
    await desk.post(`${partner.path}/closure`).expect(200);
    goTo('03-02');
    await desk.post(`${partner.path}/reopening`).expect(200);
    await takeCodes(site, partner.id, 1);
    expect(await books(3)).toEqual([
      [0, 20, 0],
      [20, 0, 0],
      [-12, 12, 0],
    ]);
  });

  it('follows what is spent at a counter, to the cent', async () => {
    const partner = await newPartner();
    const terms = { count: 2, value: '12', cost: '7', payable: 'redeemed' };
    await desk.post(`${partner.path}/club-codes`, terms).expect(422);
    const counter = await addCounter(site, desk, partner);
    await desk.post(`${partner.path}/cards`, { ...terms, codes: 'OWN-2001' }).expect(422);
    const batch = await make(partner, 2, terms);
    const [code = ''] = await handOut(partner);
    goTo('02-01');
    await counter.takeOk(code, '4');
    goTo('03-31', '23:58');
    const slip = await counter.takeOk(code, '4');
    goTo('04-01', '00:02');
    await counter.undo(slip).expect(200);
    goTo('05-01');
    await counter.takeOk(code, '8');
    goTo('06-01');
    await desk.post(`${batch}/cost`, { cost: '8' }).expect(200);
    expect(await books(6)).toEqual([
      [0, 0, 0],
      [2.33, 0, 2.33],
      [2.34, 0, 4.67],
      [-2.34, 0, 2.33],
      [4.67, 0, 7],
      [1, 0, 8],
    ]);
  });

  it('counts a replacement as well as the card that it replaced', async () => {
    const partner = await newPartner();
    await make(partner, 2, { cost: '6', payable: 'sent' });
    await handOut(partner);
    goTo('02-10');
    const [card] = await site.sql<{ id: string }>(
      'SELECT id FROM cards JOIN card_codes USING (id) WHERE partner_id = $1',
      [partner.id],
    );
    await desk.post(`/admin/cards/${card?.id ?? ''}/replacement`, { partner: partner.id }).expect(200);
    expect(await books(2)).toEqual([
      [6, 0, 6],
      [6, 0, 12],
    ]);
  });

  it('is dated by a receipt, even for a list that is added again after a restore', async () => {
    const partner = await newPartner();
    const sentAt = clock.now();
    goTo('02-02');
    await make(partner, 2, { cost: '5' });
    const [code] = await site.sql<{ digest: string }>('SELECT digest FROM card_codes WHERE partner_id = $1', [
      partner.id,
    ]);
    await site.app.get(LostCodes).markSent(site.app.get(DataSource).manager, [code?.digest ?? ''], sentAt);
    expect(await books(2)).toEqual([
      [5, 0, 0],
      [0, 5, 0],
    ]);
  });

  it('goes through the preview, which shows a slip in it', async () => {
    const partner = await newPartner();
    const list = { codes: 'OWN-3001\nOWN-3002', value: '12' };
    const { text } = await desk
      .post(`${partner.path}/cards/preview`, { ...list, cost: '6.5', payable: 'sent' })
      .accept('html');
    expect(text).toMatch(/name="cost"[^>]*value="6.50"/);
    await desk.post(`${partner.path}/cards/confirmation`, {
      sealed: /name="sealed" value="(.+?)"/.exec(text)?.[1],
    });
    expect((await pageOf(partner)).batches).toMatchObject([{ terms: { costCents: 650, payable: 'sent' } }]);
    for (const slip of [{ cost: '-1' }, { cost: 'six' }, { cost: '1001' }, { cost: '6', payable: 'later' }])
      await desk.post(`${partner.path}/club-codes`, { count: 1, value: '12', ...slip }).expect(422);
  });
});

describe('a cost that comes later', () => {
  it('is unknown until it fills its own months, for many batches at once', async () => {
    const partner = await newPartner();
    await addCodes(site, partner.id, 2);
    await addCodes(site, partner.id, 1);
    await desk.post(`${await make(partner, 1, {})}/withdrawal`).expect(200);
    goTo('02-15');
    await takeCodes(site, partner.id, 3);
    goTo('03-15');
    expect(await books(3)).toEqual([
      [0, '?', 0],
      ['?', 0, '?'],
      [0, 0, '?'],
    ]);
    expect((await pageOf(partner)).account.balance).toEqual({ cents: 0, unknown: 2 });

    const { partners } = await desk.props<PageProps<'admin/partners/costs'>>('/admin/costs');
    const batches = partners.flatMap((one) => one.batches.map(({ id }) => id));
    expect(batches).toHaveLength(2);
    await desk.post(`${partner.path}/costs`, { batches, cost: '5', payable: 'bought' }).expect(200);
    await desk.post(`${partner.path}/costs`, { batches, cost: '9', payable: 'sent' }).expect(409);
    expect(await books(3)).toEqual([
      [0, 15, 0],
      [15, 0, 0],
      [0, 0, 0],
    ]);
    expect(await desk.props('/admin/costs')).toEqual({ partners: [] });
  });

  it('as a correction, leaves the months that are over as they were', async () => {
    const partner = await newPartner();
    const batch = await make(partner, 10, { cost: '60', payable: 'bought' });
    await takeCodes(site, partner.id, 4);
    const { seen } = await desk.props<{ seen: string }>(batch);
    goTo('02-10');
    await desk.post(`${batch}/cost`, { cost: '7', seen }).expect(200);
    await desk.post(`${batch}/cost`, { cost: '8', seen }).expect(409);
    await desk.post(`${batch}/cost`, { cost: '6' }).expect(200);
    await takeCodes(site, partner.id, 1);
    goTo('03-10');
    await desk.post(`${batch}/cost`, { cost: '6', payable: 'sent' }).expect(200);
    expect(await books(3)).toEqual([
      [240, 360, 0],
      [-210, 30, 0],
      [0, 0, 30],
    ]);
  });

  it('keeps a partner whose cards were in a month’s stock from being deleted', async () => {
    const [partner, slip] = [await newPartner(), await addPartner(site)];
    const batch = await make(partner, 1, { cost: '5' });
    await desk.post(`${await make(slip, 1, { cost: '5' })}/withdrawal`).expect(200);
    goTo('02-01');
    await desk.post(`${batch}/withdrawal`).expect(200);
    await desk.post(`${partner.path}/deletion`).expect(409);
    await desk.post(`${slip.path}/deletion`).expect(200);
  });
});

describe('a payout', () => {
  it('lowers the balance, and a reversal raises it again in its own month', async () => {
    const partner = await newPartner();
    await make(partner, 10, { cost: '6', payable: 'sent' });
    await takeCodes(site, partner.id, 10);
    await desk.post(`${partner.path}/payouts`, { amount: '$45.50', note: 'Check 104' }).expect(200);
    goTo('02-02');
    const reversal = `/admin/payouts/${(await pageOf(partner)).account.payouts[0]?.id ?? ''}/reversal`;
    const answers = await Promise.all([desk.post(reversal), desk.post(reversal)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    await desk.post(`${partner.path}/payouts`, { amount: 70 }).expect(200);

    expect(await statementOf(partner)).toMatchObject([
      { month: `${year}-02`, payable: { cents: 0 }, paidCents: 2450, balance: { cents: -1000 } },
      {
        sent: { cards: 10, cents: 12_000 },
        payable: { cents: 6000 },
        paidCents: 4550,
        balance: { cents: 1450 },
      },
    ]);
    expect(await books(2)).toEqual([
      [60, 0, 14.5],
      [0, 0, -10],
    ]);
    expect(await site.app.get(CardCosts).owedByPartner(`${year}-01`)).toContainEqual(
      expect.objectContaining({ partnerId: partner.id, cents: 1450, unknown: 0 }),
    );
    expect((await desk.get(partner.path)).text).toContain('$10 paid ahead');
    await expect(site.sql('UPDATE payouts SET cents = 1')).rejects.toThrow();
  });

  it('is recorded once, from two tabs or a script that tries again', async () => {
    const partner = await newPartner();
    const { seen } = (await pageOf(partner)).account;
    const key = randomUUID();
    for (const form of [{ seen }, { key }]) {
      const posts = [1, 2, 3].map(() => desk.post(`${partner.path}/payouts`, { amount: '10', ...form }));
      expect((await Promise.all(posts)).map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    }
    for (const amount of ['', '0', '-5', 'ten', '1.234'])
      await desk.post(`${partner.path}/payouts`, { amount }).expect(422);
    expect((await pageOf(partner)).account.paidCents).toBe(2000);
    await desk.post(`${partner.path}/deletion`).expect(409);
  });
});
