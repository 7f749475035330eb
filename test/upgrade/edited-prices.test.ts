// The release's club, as if `plans.ts` had had lower prices, and its subscribers had been added in Stripe's dashboard.
import { afterAll, beforeAll, expect, it } from '@jest/globals';
import { submit } from '../support/accounts.js';
import { query } from '../support/database.js';
import { eventually } from '../support/eventually.js';
import { movableClock } from '../support/movable-clock.js';
import { monthsLeft } from '../support/shipments.js';
import { useSite } from '../support/site.js';
import { startStripe, type StandIn } from '../support/stripe/server.js';
import { mainText } from './page-text.js';
import { readDump } from './restore.js';
import { loadAccount } from './stripe-account.js';

const { released, restore } = readDump('f9509d9');
const { club, cookies } = released;

const clock = movableClock();
clock.moveTo(club.now);
const env = { ...clock.env, SESSION_SECRET: released.secret };
let stripe: StandIn;
beforeAll(async () => {
  stripe = await startStripe(clock);
  loadAccount(stripe.test, club.stripe);
  for (const price of stripe.test.prices) Object.assign(price, { cents: price.cents - 100, metadata: {} });
  Object.assign(env, stripe.env);
});
afterAll(() => stripe.stop().then(clock.remove));

const LEDGER = 'SELECT source, months, cents FROM ledger ORDER BY id';
const PLANS = 'SELECT id, plan_id, cents, months FROM stripe_subscriptions ORDER BY id';
let before: unknown[];

const site = useSite(env, async (url) => {
  await restore(url);
  // The monthly price was edited with the upgrade. The quarterly one was edited earlier, so the release has lost
  // its subscribers' plan, and listed the invoices that it had credited.
  await query(
    url,
    `UPDATE stripe_subscriptions SET cents = cents - 100;
     UPDATE stripe_subscriptions SET plan_id = NULL, cents = 0, months = 1 WHERE plan_id = 'quarterly';
     INSERT INTO payment_reviews (source, problem, customer_id, stripe_id, cents, livemode)
     SELECT concat_ws(':', 'unknown-price', substr(source, 9), cents), 'unknown-price', customer.id, substr(source, 9), cents, false
     FROM ledger JOIN stripe_customers AS customer USING (membership_id) WHERE kind = 'payment' AND months = 3`,
  );
  before = [await query(url, LEDGER), await query(url, PLANS)];
});

const desk = () => site.client().set('Cookie', cookies.operator);
const payments = async () => mainText((await desk().get('/admin/payments').expect(200)).text);

async function compareWithStripe() {
  await submit(desk(), '/admin/payments/reconciliation', {}).expect(200);
  await eventually(async () =>
    expect(await site.sql('SELECT type FROM stripe_tasks WHERE done_at IS NULL')).toEqual([]),
  );
}

it('the ledger and the members are as they were, and no credited invoice is listed', async () => {
  await compareWithStripe();
  expect([await site.sql(LEDGER), await site.sql(PLANS)]).toEqual(before);
  expect(await site.sql(`SELECT FROM payment_reviews WHERE problem = 'unknown-price'`)).toEqual([]);
});

it('only the price that the release had lost is asked about, and the other renews with no question', async () => {
  clock.moveTo('2031-04-02T21:00Z');
  stripe.catchUp();
  await compareWithStripe();
  expect(await monthsLeft(site, { id: (club.people.monthly ?? '').slice(-36) })).toBe(1);
  expect((await payments()).match(/Which plan is “.*?”/g)).toEqual(['Which plan is “$56 every 3 months”']);
});
