import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect } from '@jest/globals';
import Stripe from 'stripe';
import { addressOf } from '../../src/memberships/stripe/stripe-gateway.service.js';
import { idOf } from '../../src/memberships/stripe/stripe-objects.js';
import { eventually } from '../support/eventually.js';
import { startStripe, TEST_KEY } from '../support/stripe/server.js';

export const DAY = 86_400;
export const PATIENCE_MS = 180_000;

const { STRIPE_SECRET_KEY: givenKey = '', STRIPE_API_URL: givenUrl } = process.env;

/** There is none when a key is given. */
export const standIn = givenKey ? undefined : await startStripe();
const url = standIn?.url ?? givenUrl;

export const stripe = new Stripe(standIn ? TEST_KEY : givenKey, {
  ...(url && addressOf(new URL(url))),
  telemetry: false,
});

const cleanUps: (() => Promise<unknown>)[] = [];

/** Runs after the last test, whatever has failed. */
export const cleanUp = (step: () => Promise<unknown>) => void cleanUps.push(step);

export function only<Item>(items: Item[]) {
  const [item] = items;
  if (item === undefined || items.length > 1) throw new Error(`Expected one, and got ${items.length}`);
  return item;
}

/** Stripe deletes no price, so it is archived with its product. */
export async function addPrice(cents: number, months: number, more: Partial<Stripe.PriceCreateParams> = {}) {
  const price = await stripe.prices.create({
    currency: 'usd',
    unit_amount: cents,
    recurring: { interval: 'month', interval_count: months },
    product_data: { name: 'test:stripe' },
    ...more,
  });
  cleanUp(() => stripe.prices.update(price.id, { active: false }));
  cleanUp(() => stripe.products.update(idOf(price.product) ?? '', { active: false }));
  return price;
}

export async function addCustomer(params: Stripe.CustomerCreateParams = {}, options?: Stripe.RequestOptions) {
  const customer = await stripe.customers.create(params, options);
  cleanUp(() => stripe.customers.del(customer.id));
  return customer;
}

export const newAddress = () => `Test-${randomUUID()}@Example.com`;

/** A subscriber on a test clock of their own, which takes them with it when it is deleted. */
export async function subscribe(
  price: Stripe.Price,
  { mode, card = 'pm_card_visa', trialDays }: { mode?: string; card?: string; trialDays?: number } = {},
) {
  let now = Math.floor(Date.now() / 1000);
  const clocks = stripe.testHelpers.testClocks;
  const { id: clock } = await clocks.create({ frozen_time: now, name: 'test:stripe' });
  cleanUp(() => clocks.del(clock));
  const { id: customer } = await stripe.customers.create({
    test_clock: clock,
    payment_method: card,
    invoice_settings: { default_payment_method: card },
  });
  const { id, items } = await stripe.subscriptions.create({
    customer,
    items: [{ price: price.id }],
    ...(mode && { billing_mode: { type: mode } }),
    ...(trialDays && { trial_end: now + trialDays * DAY }),
  });

  const invoices = async () => (await stripe.invoices.list({ subscription: id, limit: 100 })).data;
  return {
    id,
    customer,
    clock,
    item: only(items.data).id,
    now: () => now,
    fetch: () => stripe.subscriptions.retrieve(id),
    update: (params: Stripe.SubscriptionUpdateParams) => stripe.subscriptions.update(id, params),
    /** Newest first. */
    invoices,
    /** What has been paid, oldest first. */
    paid: async () => (await invoices()).flatMap(({ amount_paid }) => amount_paid || []).reverse(),
    /** Stripe moves a clock by two periods at most. */
    async daysPass(days: number) {
      now += days * DAY;
      await clocks.advance(clock, { frozen_time: now });
      await eventually(async () => expect((await clocks.retrieve(clock)).status).toBe('ready'), PATIENCE_MS);
    },
  };
}

export function useSandbox() {
  beforeAll(
    () =>
      void process.stderr.write(`Asking ${standIn ? 'the stand-in' : (url ?? 'a real Stripe sandbox')}.\n`),
  );
  afterAll(async () => {
    const failures: unknown[] = [];
    for (const step of cleanUps) await step().catch((error: unknown) => failures.push(error));
    await standIn?.stop();
    expect(failures).toEqual([]);
    if (!standIn) return;

    // What would be left in a sandbox.
    const { testClocks, customers, prices, archivedProducts, sessions, portalConfigurations } = standIn.test;
    expect([
      ...testClocks,
      ...customers.filter(({ deleted }) => !deleted),
      ...prices.filter(({ active, product }) => active || !archivedProducts.includes(product)),
      ...sessions.filter(({ status }) => status === 'open'),
      ...portalConfigurations.filter(({ active }) => active),
    ]).toEqual([]);
  });
}
