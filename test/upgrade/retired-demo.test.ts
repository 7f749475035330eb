import { afterAll, expect, it } from '@jest/globals';
import { CardCosts } from '../../src/shipments/costs/card-costs.service.js';
import { query } from '../support/database.js';
import { movableClock } from '../support/movable-clock.js';
import { useSite } from '../support/site.js';
import { readDump } from './restore.js';

const { released, restore } = readDump('f9509d9');
const clock = movableClock();
clock.moveTo(released.club.now);
afterAll(clock.remove);
const BALANCES = `SELECT email, sum(months)::int AS months FROM ledger
  JOIN memberships ON memberships.id = membership_id JOIN people ON people.id = person_id GROUP BY 1 ORDER BY 1`;
const RECORDS = `SELECT (SELECT count(*) FROM partners) AS partners, (SELECT count(*) FROM card_codes) AS codes,
  (SELECT count(*) FROM packages) AS packages, (SELECT count(*) FROM cards) AS cards`;
let balances: { email: string; months: number }[];
let records: object[];

/** One partner and one member are the demo's. The noodle cart was too, until it got a website of its own. */
const site = useSite({ ...clock.env, SESSION_SECRET: released.secret }, async (databaseUrl) => {
  await restore(databaseUrl);
  await query(
    databaseUrl,
    `UPDATE partners SET name = 'Demo Berry Pies', website = 'https://example.com' WHERE name = 'Corner Bakery';
     UPDATE partners SET name = 'Demo Noodle Cart', website = 'https://noodles.example.net' WHERE name = 'Noodle Cart';
     UPDATE people SET email = 'demo-member-1@example.com' WHERE email = 'cash@example.org'`,
  );
  balances = await query(databaseUrl, BALANCES);
  records = await query(databaseUrl, RECORDS);
});

it('takes a release’s demo partner off the site, out of stock and out of the coming shipment', async () => {
  const { text } = await site.client().get('/partners').expect(200);
  expect(text).toContain('Demo Noodle Cart');
  expect(text).not.toContain('Demo Berry Pies');
  expect(
    await site.sql(`SELECT DISTINCT name FROM partners JOIN card_codes ON partner_id = partners.id
      WHERE name LIKE 'Demo %' AND sent_at IS NULL AND withdrawn_at IS NULL`),
  ).toEqual([{ name: 'Demo Noodle Cart' }]);
  expect(
    await site.sql(`SELECT month, approved_at IS NOT NULL AS approved, count(*)::int AS partners
      FROM shipments JOIN shipment_partners USING (month) GROUP BY month ORDER BY month`),
  ).toEqual([
    { month: '2031-03', approved: true, partners: 3 },
    { month: '2031-04', approved: false, partners: 2 },
  ]);
});

it('asks for no cost of the demo’s cards, and books none of its money', async () => {
  const owed = (await site.app.get(CardCosts).owedByPartner('2031-03')).map(({ name }) => name);
  expect(owed).toContain('Demo Noodle Cart');
  expect(owed).not.toContain('Demo Berry Pies');
  expect(
    await site.sql(`SELECT FROM payments JOIN memberships ON memberships.id = membership_id
      JOIN people ON people.id = person_id WHERE email LIKE 'demo-%'`),
  ).toEqual([]);
});

it('owes a demo member nothing more, and loses no record and no real month', async () => {
  const isDemo = ({ email }: { email: string }) => email === 'demo-member-1@example.com';
  expect(balances.find(isDemo)?.months).toBeGreaterThan(0);
  expect(await site.sql(BALANCES)).toEqual(
    balances.map((row) => (isDemo(row) ? { ...row, months: 0 } : row)),
  );
  expect(await site.sql(RECORDS)).toEqual(records);
});
