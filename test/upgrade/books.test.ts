import { afterAll, beforeAll, expect, it } from '@jest/globals';
import { booksCsv, expectCashbookToAddUp, feesFetched } from '../support/books.js';
import { query } from '../support/database.js';
import { movableClock } from '../support/movable-clock.js';
import { sendPackages } from '../support/members.js';
import { useSite } from '../support/site.js';
import { startStripe, type StandIn } from '../support/stripe/server.js';
import { mainText } from './page-text.js';
import { readDump } from './restore.js';
import { loadAccount } from './stripe-account.js';

const { released, restore } = readDump('f9509d9');
const { club, cookies } = released;

/**
 * What the release would have stored in April. The cash member has a package, and gives up the last month for $10.
 * The quarterly subscriber gets $8 back, and pays $30 by an invoice with prorations, for which they are given 2 months.
 */
const APRIL = `
  CREATE TEMPORARY TABLE paid AS SELECT id, membership_id, substr(source, 9) AS invoice,
    (SELECT id FROM stripe_customers WHERE membership_id = ledger.membership_id) AS customer FROM ledger;
  INSERT INTO payment_reviews (id, source, problem, customer_id, stripe_id, cents, livemode, created_at, settled_at)
  SELECT review::uuid, problem, problem, customer, coalesce(stripe_id, invoice), cents, false, '2031-04-05', '2031-04-06'
  FROM paid, (VALUES ('00000000-0000-4000-8000-000000000001', 'part-refund', NULL, 800),
    ('00000000-0000-4000-8000-000000000002', 'proration', 'in_prorated', 3000)) AS listed (review, problem, stripe_id, cents)
  WHERE paid.id = 6;
  INSERT INTO ledger (membership_id, source, kind, months, cents, at)
  SELECT membership_id, source, kind, months, cents, at::timestamptz FROM paid JOIN (VALUES
    (6, 'review:00000000-0000-4000-8000-000000000002', 'operator', 2, NULL, '2031-04-06'),
    (1, 'package:april', 'package', -1, NULL, '2031-04-15'),
    (1, 'operator:april', 'operator', -1, -1000, '2031-04-20')) AS later (id, source, kind, months, cents, at) USING (id)
  ORDER BY at`;

const clock = movableClock();
clock.moveTo(club.now);
const env = { ...clock.env, SESSION_SECRET: released.secret };
let stripe: StandIn;
beforeAll(async () => {
  stripe = await startStripe(clock);
  loadAccount(stripe.test, club.stripe);
  // Only the fees are asked for here, and not what has happened at Stripe since.
  stripe.misbehave = (route) => (route.includes('subscriptions') ? 400 : undefined);
  Object.assign(env, stripe.env);
  clock.moveTo('2031-05-02T20:00Z');
});
const site = useSite(env, async (url) => {
  await restore(url);
  await query(url, APRIL);
});
afterAll(() => stripe.stop().then(clock.remove));

const desk = { get: (path: string) => site.client().set('Cookie', cookies.operator).get(path) };

it('an upgraded club’s payments are in their own months, with their fees, and its cards’ cost is unknown', async () => {
  await feesFetched(site);
  const books = await booksCsv(desk, '?from=2031-03');
  // By hand 3 × 57 + 2 × 50, and by card 2 × 57 + 2 × 25 + 90, of which one 57 went back.
  // Earned: packages of 19, 19, 25, 25 and 25, a month of 19 taken back, and one of 25 lost to an erasure.
  expect(books['2031-03']).toMatchObject({
    Opening: 0,
    Received: 525,
    Refunded: 57,
    Fees: 8.87,
    Earned: 157,
    Prepaid: 311,
    'Card cost': 'unknown',
    Margin: 'unknown',
  });
  // Stripe does not know the invoice with prorations.
  expect(books['2031-04']).toMatchObject({
    Received: 30,
    Refunded: 18,
    Fees: 'unknown',
    Earned: 28,
    Prepaid: 295,
  });
  await expectCashbookToAddUp(site);

  const { text } = await desk.get('/admin/books?month=2031-03').expect(200);
  expect(mainText(text)).toMatch(/March made at most\s*\$148\.13.*Fill in what they cost/s);
});

it('months that were paid before the upgrade earn their shares after it', async () => {
  const subscriber = await site.sql<{ id: string }>(
    'SELECT person_id AS id FROM memberships JOIN ledger ON membership_id = memberships.id WHERE ledger.id = 6',
  );
  const earned = [];
  for (let sent = 0; sent < 3; sent++) {
    await sendPackages(site, ...subscriber);
    earned.push((await booksCsv(desk))['2031-05']?.Earned);
  }
  // Two months share the 30 that the refund left of 38, and then comes half of the other 30.
  expect(earned).toEqual([15, 30, 45]);
});
