import { randomUUID } from 'node:crypto';
import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { Links } from '../../src/links/links.service.js';
import { addCounter, cartWithCards } from '../support/counter.js';
import { useDesk } from '../support/desk.js';
import { codesOf } from '../support/partners.js';
import { useSite } from '../support/site.js';

const site = useSite({ RATE_LIMITS: 'off' });
const desk = useDesk(site);

const RUNS = Number(process.env.RACE_RUNS ?? 25);
const VALUE = 1200;

/** `which` picks a phone, or one of the redemptions so far. `times` posts the same request that often. */
const action = fc.record({
  kind: fc.constantFrom(
    'take',
    'take',
    'take',
    'take',
    'undo',
    'undo',
    'desk-undo',
    'mark',
    'give',
    'keep',
    'replace',
  ),
  cents: fc.oneof(fc.integer({ min: 1, max: 700 }), fc.constantFrom(400, 600, VALUE, VALUE + 1)),
  which: fc.nat(9),
  times: fc.constantFrom(1, 1, 2),
});

/** All that is in one wave is sent at once. */
const waves = fc.array(fc.array(action, { minLength: 2, maxLength: 6 }), { minLength: 2, maxLength: 4 });

it('racing redemptions, undos, gifts and replacements keep each balance within its value, and every cent', async () => {
  const cart = await cartWithCards(site, desk, RUNS, { spare: 4 * RUNS });
  const phones = [await addCounter(site, desk, cart), await addCounter(site, desk, cart)] as const;
  const codes = new Map((await codesOf(site, cart.id)).map(({ id, code }) => [id, code]));
  const seen = { refusedAsShort: 0, undone: 0, carried: 0 };

  for (const [run, plan] of fc
    .sample(waves, { numRuns: RUNS, seed: Number(process.env.RACE_SEED ?? 30) })
    .entries()) {
    // The card, and then each replacement. What the club said that it did is kept apart from its tables.
    const chain = [cart.cards[run]?.id ?? ''];
    const told = { taken: new Map<string, number>(), undone: new Set<string>(), marked: 0 };

    for (const wave of plan) {
      const id = chain.at(-1) ?? '';
      const [code, earlier] = [codes.get(id) ?? '', [...told.taken.keys()]];
      const token = site.app.get(Links).token('card', { id, version: 0 });

      async function play({ kind, cents, which }: (typeof wave)[number], key: string) {
        const [phone, path] = [phones[which % 2 === 0 ? 0 : 1], earlier[which % earlier.length]];
        const dollars = (cents / 100).toFixed(2);
        if (kind.endsWith('undo') && !path) return;
        const answer = await {
          take: () => phone.take(code, dollars, key),
          undo: () => phone.undo(path ?? ''),
          'desk-undo': () => desk.post(`/admin/redemptions/${path?.slice(-36) ?? ''}/undo`),
          mark: () => desk.post(`${cart.path}/redemptions`, { codes: `${code} ${dollars}` }),
          give: () => site.post('/cards/card/gift', { token }),
          keep: () => site.post('/cards/card/gift-withdrawal', { token }),
          replace: () => desk.post(`/admin/cards/${id}/replacement`, { partner: cart.id }),
        }[kind]();
        const { location = '', message } = answer.body as { location?: string; message: string };
        expect(`${answer.status} ${kind}: ${message}`).toMatch(/^(200|409|422) /);
        if (message.startsWith('Only')) seen.refusedAsShort++;
        if (answer.status !== 200) return;
        if (kind === 'take') told.taken.set(location, cents);
        if (kind === 'mark') told.marked += cents;
        if (kind.endsWith('undo')) told.undone.add(path ?? '');
      }

      await Promise.all(
        wave.flatMap((one) => {
          const key = randomUUID();
          return Array.from({ length: one.times }, () => play(one, key));
        }),
      );
      const [next] = await site.sql<{ id: string }>('SELECT id FROM cards WHERE replaces_id = $1', [id]);
      if (next) chain.push(next.id);
    }

    const rows = await site.sql<{ card: string; kind: string; cents: number; stored: number }>(
      'SELECT card_id AS card, kind, cents, balance_cents AS stored FROM redemptions WHERE card_id = ANY($1) ORDER BY number',
      [chain],
    );
    const balances = new Map(chain.map((id) => [id, VALUE]));
    for (const { card, cents, stored } of rows) {
      const balance = (balances.get(card) ?? NaN) - cents;
      expect({ run, balance, isWithinValue: balance >= 0 && balance <= VALUE }).toEqual({
        run,
        balance: stored,
        isWithinValue: true,
      });
      balances.set(card, balance);
    }
    const spent = [...told.taken].reduce(
      (sum, [path, cents]) => sum + (told.undone.has(path) ? 0 : cents),
      told.marked,
    );
    expect({ run, left: balances.get(chain.at(-1) ?? '') }).toEqual({ run, left: VALUE - spent });
    seen.undone += told.undone.size;
    seen.carried += rows.filter(({ kind }) => kind === 'carried').length;
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
}, 300_000);
