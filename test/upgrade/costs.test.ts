import { afterAll, expect, it } from '@jest/globals';
import { MEMBERS } from '../../src/memberships/standings.js';
import { CardCosts } from '../../src/shipments/costs/card-costs.service.js';
import type { PageProps } from '../../views/pages/index.js';
import { useDesk } from '../support/desk.js';
import { movableClock } from '../support/movable-clock.js';
import { useSite } from '../support/site.js';
import { readDump } from './restore.js';

const { released, restore } = readDump('f9509d9');
const clock = movableClock();
clock.moveTo(released.club.now);
const site = useSite({ ...clock.env, SESSION_SECRET: released.secret }, restore);
const desk = useDesk(site);
afterAll(clock.remove);

const march = async () => (await site.app.get(CardCosts).byMonth('2031-03', '2031-03')).get('2031-03');

it('counts the release’s members as the desk does', async () => {
  const [month] = (await desk.props<PageProps<'admin/books/members'>>('/admin/books/members')).months;
  const everJoined = await site.sql('SELECT FROM memberships WHERE since IS NOT NULL');
  const { length: members } = await site.sql(MEMBERS);
  expect(month).toMatchObject({ atStart: 0, joined: everJoined.length, left: everJoined.length - members });
});

it('knows no cost of the release’s batches until it is entered, and then has it in its own month', async () => {
  expect((await march())?.cardCost.unknown).toBeGreaterThan(0);
  clock.moveTo('2031-05-02T20:00Z');
  const { partners } = await desk.props<PageProps<'admin/partners/costs'>>('/admin/costs');
  for (const { id, batches } of partners)
    await desk
      .post(`/admin/partners/${id}/costs`, { batches: batches.map((batch) => batch.id), cost: '5' })
      .expect(200);

  const kept = await site.sql<{ isStock: boolean }>(
    `SELECT sent_at IS NULL AND state <> 'closed' AS "isStock"
     FROM card_codes JOIN partners ON partners.id = partner_id WHERE withdrawn_at IS NULL`,
  );
  const inStock = kept.filter(({ isStock }) => isStock).length;
  expect(await march()).toEqual({
    cardCost: { cents: 500 * (kept.length - inStock), unknown: 0 },
    stock: { cents: 500 * inStock, unknown: 0 },
    owed: { cents: 0, unknown: 0 },
  });
});
