// What the club assumes of Stripe, asked through the SDK alone, so that a real sandbox can answer too.
import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, it } from '@jest/globals';
import type Stripe from 'stripe';
import { idOf } from '../../src/memberships/stripe/stripe-objects.js';
import { eventually } from '../support/eventually.js';
import { GOOD_CARD } from '../support/stripe/pages.js';
import {
  addCustomer,
  addPrice,
  cleanUp,
  DAY,
  newAddress,
  only,
  PATIENCE_MS,
  standIn,
  stripe,
  subscribe,
  useSandbox,
} from './sandbox.js';

useSandbox();

let monthly: Stripe.Price;
let halfYearly: Stripe.Price;
beforeAll(async () => {
  monthly = await addPrice(2500, 1);
  halfYearly = await addPrice(9000, 6);
});

const periodEndOf = ({ items }: Stripe.Subscription) => only(items.data).current_period_end;
const idsIn = ({ data }: { data: { id: string }[] }) => data.map(({ id }) => id);
const missing = { code: 'resource_missing' };

describe.each(['flexible', 'classic'])('in %s billing mode', (mode) => {
  it('each period has an invoice of one line, which names its price and ends with the period', async () => {
    const member = await subscribe(monthly, { mode });
    await member.daysPass(33);
    expect(await member.paid()).toEqual([2500, 2500]);
    const [renewal] = await member.invoices();
    expect(renewal?.status_transitions.paid_at).toEqual(expect.any(Number));
    expect(only(renewal?.lines.data ?? [])).toMatchObject({
      amount: 2500,
      quantity: 1,
      period: { end: periodEndOf(await member.fetch()) },
      pricing: { price_details: { price: monthly.id } },
      parent: { subscription_item_details: { proration: false } },
    });
  });

  it.each([
    ['void', { status: 'void' }],
    ['keep_as_draft', { status: 'draft', auto_advance: false }],
    ['mark_uncollectible', { status: 'uncollectible' }],
  ])(
    'pausing collection with %s leaves it active, and the renewal %j for good',
    async (behavior, skipped) => {
      const member = await subscribe(monthly, { mode });
      await member.update({ pause_collection: { behavior } });
      await member.daysPass(33);
      expect(await member.fetch()).toMatchObject({ status: 'active', pause_collection: { behavior } });
      expect((await member.update({ pause_collection: '' })).pause_collection).toBeNull();
      await member.daysPass(1);
      expect((await member.invoices())[0]).toMatchObject(skipped);
      expect(await member.paid()).toEqual([2500]);
    },
  );

  it('a trial puts the renewal off, also on a subscription that is over two years old', async () => {
    const member = await subscribe(halfYearly, { mode });
    for (let step = 0; step < 3; step++) await member.daysPass(260);
    const before = await member.paid();
    const trial_end = member.now() + 20 * DAY;
    const moved = await member.update({ trial_end, proration_behavior: 'none' });
    expect([moved.status, periodEndOf(moved), await member.paid()]).toEqual(['trialing', trial_end, before]);
    await member.daysPass(21);
    expect(await member.paid()).toEqual([...before, 9000]);
  });

  it('a trial keeps a note in its metadata, can be moved either way, and then renews on that day', async () => {
    const member = await subscribe(monthly, { mode });
    for (const days of [60, 90, 45]) {
      const trial_end = member.now() + days * DAY;
      const metadata = { club_put_off_to: String(trial_end) };
      const moved = await member.update({ trial_end, proration_behavior: 'none', metadata });
      expect([moved.status, periodEndOf(moved), moved.metadata]).toEqual(['trialing', trial_end, metadata]);
    }
    await member.daysPass(44);
    expect(await member.paid()).toEqual([2500]);
    await member.daysPass(2);
    expect([(await member.fetch()).status, await member.paid()]).toEqual(['active', [2500, 2500]]);
  });

  it('a preview gives the next renewal’s amount, also in a trial and at a new price, and changes nothing', async () => {
    const [member, dearer] = [await subscribe(halfYearly, { mode }), await addPrice(9600, 6)];
    await member.update({ trial_end: member.now() + 200 * DAY, proration_behavior: 'none' });
    const asItIs = await stripe.invoices.createPreview({ subscription: member.id });
    const repriced = await stripe.invoices.createPreview({
      subscription: member.id,
      subscription_details: { items: [{ id: member.item, price: dearer.id }], proration_behavior: 'none' },
    });
    expect([asItIs.amount_due, repriced.amount_due]).toEqual([9000, 9600]);
    expect(only((await member.fetch()).items.data).price.id).toBe(halfYearly.id);
  });

  it('a new price of the same length leaves a trial as it is', async () => {
    const [member, dearer] = [await subscribe(monthly, { mode }), await addPrice(2600, 1)];
    const trial_end = member.now() + 60 * DAY;
    await member.update({ trial_end, proration_behavior: 'none' });
    const changed = await member.update({
      items: [{ id: member.item, price: dearer.id }],
      proration_behavior: 'none',
    });
    expect([changed.status, periodEndOf(changed), await member.paid()]).toEqual([
      'trialing',
      trial_end,
      [2500],
    ]);
  });

  it('a trial that is ended early bills a whole period at once, with no proration', async () => {
    const member = await subscribe(monthly, { mode });
    await member.update({ pause_collection: { behavior: 'void' } });
    await member.daysPass(40);
    await member.update({ pause_collection: '', trial_end: member.now() + 3600, proration_behavior: 'none' });
    const billed = await member.update({ trial_end: 'now' });
    expect([billed.status, await member.paid()]).toEqual(['active', [2500, 2500]]);
    expect(only((await member.invoices())[0]?.lines.data ?? [])).toMatchObject({
      period: { start: member.now(), end: periodEndOf(billed) },
      parent: { subscription_item_details: { proration: false } },
    });
  });

  it(`a new anchor with no proration makes ${mode === 'classic' ? 'an' : 'no'} invoice`, async () => {
    const member = await subscribe(monthly, { mode });
    await member.daysPass(10);
    await member.update({ billing_cycle_anchor: { type: 'now' }, proration_behavior: 'none' });
    expect(await member.paid()).toEqual(mode === 'classic' ? [2500, 2500] : [2500]);
  });

  it(`a price of another length moves the period's end, and is ${mode === 'classic' ? '' : 'not '}billed`, async () => {
    const member = await subscribe(monthly, { mode });
    await member.daysPass(10);
    const changed = await member.update({
      items: [{ id: member.item, price: halfYearly.id }],
      proration_behavior: 'none',
    });
    expect(periodEndOf(changed)).toBeGreaterThan(member.now() + 150 * DAY);
    expect(await member.paid()).toEqual(mode === 'classic' ? [2500, 9000] : [2500]);
  });

  it('a price of the same length waits for the renewal', async () => {
    const [member, dearer] = [await subscribe(monthly, { mode }), await addPrice(2600, 1)];
    await member.update({ items: [{ id: member.item, price: dearer.id }], proration_behavior: 'none' });
    expect(await member.paid()).toEqual([2500]);
    await member.daysPass(33);
    expect(await member.paid()).toEqual([2500, 2600]);
  });

  it('a new price by the year leaves a yearly renewal where it was', async () => {
    const recurring = { interval: 'year', interval_count: 1 } as const;
    const [old, dearer] = [
      await addPrice(16_000, 12, { recurring }),
      await addPrice(18_000, 12, { recurring }),
    ];
    const member = await subscribe(old, { mode });
    const renewal = periodEndOf(await member.fetch());
    await member.daysPass(10);
    const changed = await member.update({
      items: [{ id: member.item, price: dearer.id }],
      proration_behavior: 'none',
    });
    expect([periodEndOf(changed), await member.paid()]).toEqual([renewal, [16_000]]);
  });

  it.each(['cancel_at', 'cancel_at_period_end'])(
    '%s is cleared by its own field, or else ends it',
    async (field) => {
      const member = await subscribe(monthly, { mode });
      const cancel = async (isOn: boolean) => {
        const cancel_at = isOn ? periodEndOf(await member.fetch()) : '';
        const end = field === 'cancel_at' ? ({ cancel_at } as const) : { cancel_at_period_end: isOn };
        return member.update({ ...end, proration_behavior: 'none' });
      };
      await cancel(true);
      expect(await cancel(false)).toMatchObject({ cancel_at: null, cancel_at_period_end: false });
      await member.daysPass(33);
      await cancel(true);
      await member.daysPass(33);
      expect(await member.fetch()).toMatchObject({
        status: 'canceled',
        cancellation_details: { reason: 'cancellation_requested' },
      });
      expect(await member.paid()).toEqual([2500, 2500]);
    },
  );

  it('a failed renewal makes it past due, until its invoice is voided', async () => {
    const member = await subscribe(monthly, { mode, card: 'pm_card_chargeCustomerFail', trialDays: 3 });
    await member.daysPass(4);
    expect((await member.fetch()).status).toBe('past_due');
    const failed = only((await stripe.invoices.list({ subscription: member.id, status: 'open' })).data);
    expect(failed.attempted).toBe(true);
    await stripe.invoices.voidInvoice(failed.id);
    await eventually(async () => expect((await member.fetch()).status).toBe('active'));
  });
});

describe('the status paused', () => {
  async function paused() {
    const member = await subscribe(monthly);
    await stripe.subscriptions.pause(member.id, { bill_for: { unused_time_from: { type: 'none' } } });
    await member.daysPass(40);
    expect([(await member.fetch()).status, (await member.invoices()).length]).toEqual(['paused', 1]);
    return member;
  }

  it('ends at once, with no invoice, when the anchor stays and nothing is prorated', async () => {
    const member = await paused();
    const resumed = await stripe.subscriptions.resume(member.id, {
      billing_cycle_anchor: { type: 'unchanged' },
      proration_behavior: 'none',
      payment_behavior: 'resume_on_payment_success',
    });
    expect([resumed.status, (await member.invoices()).length]).toEqual(['active', 1]);
    expect(periodEndOf(resumed)).toBeGreaterThan(member.now());
  });

  it('stays, with a new anchor, since by default nobody tries to pay the invoice', async () => {
    const member = await paused();
    await stripe.subscriptions.resume(member.id, { billing_cycle_anchor: { type: 'now' } });
    await member.daysPass(2);
    expect([(await member.fetch()).status, await member.paid()]).toEqual(['paused', [2500]]);
  });
});

describe('a subscription', () => {
  it('is flexible unless it is told otherwise', async () => {
    expect((await (await subscribe(monthly)).fetch()).billing_mode.type).toBe('flexible');
  });

  it('on a test clock is listed only by its clock or its customer, and so are its invoices', async () => {
    const { id, clock, customer, invoices } = await subscribe(monthly);
    expect(idsIn(await stripe.subscriptions.list({ status: 'all' }))).not.toContain(id);
    expect(idsIn(await stripe.subscriptions.list({ test_clock: clock }))).toEqual([id]);
    expect(idsIn(await stripe.subscriptions.list({ customer }))).toEqual([id]);
    const invoice = only(await invoices()).id;
    expect(idsIn(await stripe.invoices.list())).not.toContain(invoice);
    expect(idsIn(await stripe.invoices.list({ customer }))).toEqual([invoice]);
    expect(idsIn(await stripe.testHelpers.testClocks.list())).toContain(clock);
  });

  it('has an event for the end of a pause, which says what was before', async () => {
    const member = await subscribe(monthly);
    await member.update({ pause_collection: { behavior: 'void' } });
    await member.update({ pause_collection: '' });
    const ofResumption = {
      object: expect.objectContaining({ customer: member.customer }),
      previous_attributes: expect.objectContaining({
        pause_collection: expect.objectContaining({ behavior: 'void' }),
      }),
    };
    await eventually(async () => {
      const events = await stripe.events.list({ type: 'customer.subscription.updated' });
      expect(events.data.map(({ data }) => data)).toContainEqual(ofResumption);
    });
  });

  it('keeps the prorations of a change of plan as pending items, or bills them', async () => {
    const member = await subscribe(monthly);
    await member.daysPass(10);
    await member.update({
      items: [{ id: member.item, price: halfYearly.id }],
      proration_behavior: 'create_prorations',
    });
    const pending = await stripe.invoiceItems.list({ customer: member.customer, pending: true });
    expect(pending.data.length + (await member.invoices()).length).toBeGreaterThan(1);
  });
});

it('a refund shows on its charge, which leads to the invoice through a payment', async () => {
  const member = await subscribe(monthly);
  const charge = only((await stripe.charges.list({ customer: member.customer })).data);
  const refund = await stripe.refunds.create({ charge: charge.id, amount: 1000 });
  expect([idOf(refund.charge), (await stripe.charges.retrieve(charge.id)).amount_refunded]).toEqual([
    charge.id,
    1000,
  ]);
  const payment = { type: 'payment_intent', payment_intent: idOf(charge.payment_intent) ?? '' };
  const { invoice } = only((await stripe.invoicePayments.list({ payment })).data);
  expect(await stripe.invoices.retrieve(idOf(invoice) ?? '')).toMatchObject({
    status: 'paid',
    amount_paid: 2500,
  });
});

it('an invoice leads to its charge, whose balance transaction has the fee, and a refund leaves the fee', async () => {
  const member = await subscribe(monthly);
  const invoice = only(await member.invoices()).id;
  const { payment } = only((await stripe.invoicePayments.list({ invoice, status: 'paid' })).data);
  const settled = await eventually(async () => {
    const charge = only(
      (await stripe.charges.list({ payment_intent: idOf(payment.payment_intent) ?? '' })).data,
    );
    expect(charge).toMatchObject({ status: 'succeeded', balance_transaction: expect.any(String) });
    return charge;
  }, PATIENCE_MS);
  const fetch = () => stripe.balanceTransactions.retrieve(idOf(settled.balance_transaction) ?? '');
  const { amount, fee, net } = await fetch();
  expect([amount, fee > 0, net]).toEqual([2500, true, 2500 - fee]);

  await stripe.refunds.create({ charge: settled.id, amount: 1000 });
  expect((await stripe.refunds.list({ charge: settled.id })).data).toMatchObject([
    { amount: 1000, created: expect.any(Number) },
  ]);
  expect((await fetch()).fee).toBe(fee);
});

describe('customers', () => {
  it('are listed by the exact address, and searched without regard to capitals', async () => {
    const email = newAddress();
    const { id } = await addCustomer({ email });
    expect(idsIn(await stripe.customers.list({ email }))).toEqual([id]);
    expect(idsIn(await stripe.customers.list({ email: email.toLowerCase() }))).toEqual([]);
    const query = `email:"${email.toLowerCase()}"`;
    await eventually(
      async () => expect(idsIn(await stripe.customers.search({ query }))).toEqual([id]),
      PATIENCE_MS,
    );
  });

  it('are made once for an idempotency key, which takes no other parameters', async () => {
    const [email, options] = [newAddress(), { idempotencyKey: randomUUID() }];
    const { id } = await addCustomer({ email }, options);
    expect((await stripe.customers.create({ email }, options)).id).toBe(id);
    await expect(stripe.customers.create({ email, name: 'Other' }, options)).rejects.toMatchObject({
      type: 'StripeIdempotencyError',
    });
  });

  it('can still be fetched once deleted, while an unknown id is missing', async () => {
    const { id } = await stripe.customers.create();
    await stripe.customers.del(id);
    expect(await stripe.customers.retrieve(id)).toMatchObject({ deleted: true });
    await expect(stripe.subscriptions.retrieve('sub_unknown')).rejects.toMatchObject(missing);
  });
});

it('a list is newest first, goes on after an id, and refuses one that it does not know', async () => {
  const member = await subscribe(monthly);
  await member.daysPass(33);
  const page = (starting_after?: string) =>
    stripe.invoices.list({ customer: member.customer, limit: 1, starting_after });
  const first = await page();
  const second = await page(only(first.data).id);
  expect([first.has_more, second.has_more]).toEqual([true, false]);
  expect(only(first.data).created).toBeGreaterThan(only(second.data).created);
  await expect(page('in_unknown')).rejects.toMatchObject(missing);
});

it('a lookup key moves to a new price', async () => {
  const lookup_key = randomUUID();
  await addPrice(2500, 1, { lookup_key });
  const { id } = await addPrice(2600, 1, { lookup_key, transfer_lookup_key: true });
  expect(idsIn(await stripe.prices.list({ lookup_keys: [lookup_key], active: true }))).toEqual([id]);
});

it('Checkout takes the club’s session with Managed Payments off, and expires it once', async () => {
  const { id: customer } = await addCustomer();
  const { id, status, url } = await stripe.checkout.sessions.create({
    mode: 'subscription',
    customer,
    line_items: [{ price: monthly.id, quantity: 1 }],
    allowed_payment_method_types: ['card'],
    allow_promotion_codes: true,
    managed_payments: { enabled: false },
    success_url: 'https://example.com/paid',
    cancel_url: 'https://example.com/plans',
  });
  const open = idsIn(await stripe.checkout.sessions.list({ customer, status: 'open' }));
  expect((await stripe.checkout.sessions.expire(id)).status).toBe('expired');
  expect([status, url, open]).toEqual(['open', expect.any(String), [id]]);
  await expect(stripe.checkout.sessions.expire(id)).rejects.toMatchObject({ statusCode: 400 });
});

const giftSession = () =>
  stripe.checkout.sessions.create({
    mode: 'payment',
    customer_email: 'giver@example.com',
    line_items: [
      {
        price_data: { currency: 'usd', unit_amount: 5700, product_data: { name: 'test:stripe' } },
        quantity: 1,
      },
    ],
    allowed_payment_method_types: ['card'],
    managed_payments: { enabled: false },
    metadata: { months: 3 },
    success_url: 'https://example.com/paid',
    cancel_url: 'https://example.com/gift',
  });

it('Checkout takes a gift’s one payment with no price and no customer, and keeps its address and metadata', async () => {
  const { id, created } = await giftSession();
  cleanUp(() => stripe.checkout.sessions.expire(id));
  expect(await stripe.checkout.sessions.retrieve(id)).toMatchObject({
    payment_status: 'unpaid',
    amount_total: 5700,
    customer: null,
    customer_email: 'giver@example.com',
    metadata: { months: '3' },
  });
  const listed = async (status: 'open' | 'complete') =>
    idsIn(await stripe.checkout.sessions.list({ status, created: { gte: created } }));
  expect(await listed('open')).toContain(id);
  expect(await listed('complete')).not.toContain(id);
});

it('the portal takes a configuration that resets the anchor and never prorates', async () => {
  const { configurations, sessions } = stripe.billingPortal;
  const { id } = await configurations.create({
    name: 'test:stripe',
    features: {
      payment_method_update: { enabled: true },
      subscription_cancel: { enabled: true, mode: 'at_period_end', proration_behavior: 'none' },
      subscription_update: {
        enabled: true,
        default_allowed_updates: ['price'],
        proration_behavior: 'none',
        billing_cycle_anchor: 'now',
        products: [monthly, halfYearly].map((price) => ({
          product: idOf(price.product) ?? '',
          prices: [price.id],
        })),
      },
    },
  });
  cleanUp(() => configurations.update(id, { active: false }));
  const { url } = await sessions.create({ customer: (await addCustomer()).id, configuration: id });
  expect(url).toMatch(/^http/);
});

// No call makes a real Stripe fail, changes an account's settings or presses a button on one of its pages.
(standIn ? describe : describe.skip)('by Stripe’s documentation alone', () => {
  it('a 500 is replayed for its idempotency key', async () => {
    const options = { idempotencyKey: randomUUID(), maxNetworkRetries: 0 };
    if (standIn) standIn.misbehave = () => 500;
    await stripe.customers.create({}, options).catch(() => undefined);
    if (standIn) standIn.misbehave = undefined;
    await expect(stripe.customers.create({}, options)).rejects.toMatchObject({ statusCode: 500 });
  });

  it('a gift’s charge has no customer, and its payment intent leads back to the session', async () => {
    const { id, url } = await giftSession();
    await fetch(url ?? '', {
      method: 'POST',
      body: new URLSearchParams({ card: GOOD_CARD }),
      redirect: 'manual',
    });
    const session = await stripe.checkout.sessions.retrieve(id);
    const payment_intent = idOf(session.payment_intent) ?? '';
    expect(session).toMatchObject({ status: 'complete', payment_status: 'paid', customer: null });
    expect((await stripe.charges.list({ payment_intent })).data).toMatchObject([
      { amount: 5700, customer: null, status: 'succeeded' },
    ]);
    expect(idsIn(await stripe.checkout.sessions.list({ payment_intent }))).toEqual([id]);
  });

  it('an account with Managed Payments on refuses a session that does not turn it off', async () => {
    const { id: customer } = await addCustomer();
    if (standIn) standIn.test.managedPayments = true;
    const session = stripe.checkout.sessions.create({
      mode: 'subscription',
      customer,
      line_items: [{ price: monthly.id }],
    });
    await expect(session).rejects.toThrow('Managed Payments');
  });

  it.each(['flexible', 'classic'])(
    'the portal cancels a %s subscription by that mode’s field',
    async (mode) => {
      const member = await subscribe(monthly, { mode });
      const { id } = await stripe.billingPortal.configurations.create({
        features: { subscription_cancel: { enabled: true } },
      });
      cleanUp(() => stripe.billingPortal.configurations.update(id, { active: false }));
      const { url } = await stripe.billingPortal.sessions.create({
        customer: member.customer,
        configuration: id,
      });
      await fetch(url, { method: 'POST', body: new URLSearchParams({ cancel: 'yes' }) });
      const canceled = await member.fetch();
      expect(canceled).toMatchObject({
        cancel_at: periodEndOf(canceled),
        cancel_at_period_end: mode === 'classic',
      });
    },
  );
});
