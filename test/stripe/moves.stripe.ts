// What moving members in assumes of Stripe.
import { describe, expect, it } from '@jest/globals';
import { addPrice, only, stripe, subscribe, useSandbox } from './sandbox.js';

useSandbox();

describe.each(['flexible', 'classic'])('in %s billing mode', (mode) => {
  it('an invoice’s line begins with its period, and only the first says that it began the subscription', async () => {
    const member = await subscribe(await addPrice(2500, 1), { mode });
    const first = only((await member.fetch()).items.data);
    await member.daysPass(33);
    const invoices = (await member.invoices()).reverse();
    expect(invoices.map(({ lines }) => only(lines.data).period.start)).toEqual([
      first.current_period_start,
      first.current_period_end,
    ]);
    expect(only((await member.fetch()).items.data).current_period_start).toBe(first.current_period_end);
    expect(invoices.map(({ billing_reason }) => billing_reason === 'subscription_create')).toEqual([
      true,
      false,
    ]);
  });
});

it('the list of subscriptions gives each customer whole, also after a cancellation, and a price its product', async () => {
  const price = await addPrice(2000, 1);
  const member = await subscribe(price);
  await stripe.customers.update(member.customer, { email: 'Moved@Example.com' });
  await stripe.subscriptions.cancel(member.id);
  const { data } = await stripe.subscriptions.list({
    test_clock: member.clock,
    status: 'all',
    expand: ['data.customer'],
  });
  expect(only(data).customer).toMatchObject({ id: member.customer, email: 'Moved@Example.com' });
  const { product } = await stripe.prices.retrieve(price.id, { expand: ['product'] });
  expect(product).toMatchObject({ name: 'test:stripe' });
});
