import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { countedLines } from '../../../src/shipments/costs/cost-lines.js';
import { booksCsv, expectCashbookToAddUp } from '../../support/books.js';
import { withdraw } from './gift-happenings.js';
import { common, happenings } from './happenings.js';
import { useWorld } from './world.js';

const world = useWorld();
const { site, desk, model, members } = world;

/** `BOOKS_STEPS=2000 BOOKS_SEED=7 npm test -- books/histories` plays a longer history, or another. */
const STEPS = Number(process.env.BOOKS_STEPS ?? 200);
const SEED = Number(process.env.BOOKS_SEED ?? 2031);

const step = fc.record({
  what: fc.constantFrom(...(Object.keys(happenings) as typeof common), ...common),
  who: fc.nat(3),
  choice: fc.integer({ min: 1, max: 1000 }),
});

type Books = Awaited<ReturnType<typeof booksCsv>>;

/** Gives the books, once every figure of every month has agreed with the model. */
async function expectBooksToAgree(after: string, before: Books) {
  await world.learn();
  const books = await booksCsv(desk, '?from=2031-03');
  const expected = Object.fromEntries(Object.keys(books).map((month) => [month, model.row(month)]));
  expect({ after, books }).toEqual({ after, books: expected });
  for (const [month, row] of Object.entries(before)) {
    const known = Object.fromEntries(Object.entries(row).filter(([, cell]) => cell !== 'unknown'));
    if (month < model.today.slice(0, 7))
      expect({ after, month, ...books[month] }).toMatchObject({ after, month, ...known });
  }
  return Object.fromEntries(Object.entries(books).filter(([month]) => month < model.today.slice(0, 7)));
}

it(
  'every figure agrees with the model to the cent, a month that is over stays, and each cent is earned once',
  async () => {
    let over: Books = {};
    for (const [index, { what, who, choice }] of fc
      .sample(fc.noBias(step), { seed: SEED, numRuns: STEPS })
      .entries()) {
      const member = members[who];
      if (member) await happenings[what](world, member, choice);
      over = await expectBooksToAgree(`step ${index}: ${what} (${who}, ${choice})`, over);
    }

    // Once nobody is owed a package, all that came in and did not go back has been earned.
    await happenings['the owner fills in what was unknown'](world);
    const states = world.gifts.map(({ state }) => state);
    expect(states).toEqual(expect.arrayContaining(['accepted', 'withdrawn']));
    expect(await site.sql('SELECT FROM skipped_months')).not.toEqual([]);
    expect(await site.sql('SELECT FROM past_pauses')).not.toEqual([]);
    for (const gift of world.gifts) if (gift.state === 'open') await withdraw(world, gift);
    for (const member of members) {
      await desk.post(`${member.path}/erasure`).expect(200);
      model.erase(member.purchases);
    }
    await expectBooksToAgree('the end', over);
    const months = Object.values(await booksCsv(desk));
    const all = (figure: string) =>
      months.reduce((sum, row) => sum + Math.round(100 * Number(row[figure])), 0);
    expect(all('Earned')).toBe(all('Opening') + all('Received') - all('Refunded'));
    expect(months.at(-1)?.Prepaid).toBe(0);
    await expectCashbookToAddUp(site);

    const played = await site.sql<{ kind: string }>(
      `SELECT kind FROM (${countedLines(model.today)}) AS line WHERE (cost, owed) <> (0, 0)
       UNION SELECT 'coupon' FROM payments WHERE source LIKE 'invoice:%' AND cents % 100 > 0
       UNION SELECT kind FROM cashbook_lines UNION SELECT kind FROM redemptions
       UNION SELECT 'replacement' FROM cards WHERE replaces_id IS NOT NULL`,
    );
    expect(played.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(
        'opening payment refund dispute refund-failed fee dispute-fee package taken-back erasure unearned moved taken replacement expired payout coupon'.split(
          ' ',
        ),
      ),
    );
  },
  STEPS * 2000,
);
