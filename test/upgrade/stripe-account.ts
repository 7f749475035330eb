import type { Account } from '../support/stripe/account.js';

const without = <Row extends object>(row: Row, ...keys: (keyof Row)[]) =>
  Object.fromEntries(Object.entries(row).filter(([key]) => !keys.includes(key as keyof Row)));

/** What the stand-in held beside a dump, in which each subscription has been paid for once. */
export const saveAccount = ({ prices, charges, refunds }: Account) => ({
  prices,
  subscribers: charges.map((charge) => {
    const { subscription } = charge.invoice;
    return {
      customer: subscription.customer,
      priceId: subscription.price.id,
      subscription: without(subscription, 'customer', 'price'),
      invoice: without(charge.invoice, 'subscription', 'lines'),
      charge: without(charge, 'invoice'),
      refunds: refunds.filter((one) => one.charge === charge).map((one) => without(one, 'charge')),
      at: subscription.created,
    };
  }),
});

/** Subscribes them again under their old ids, so that the records have every field of today's stand-in. */
export function loadAccount(account: Account, saved: ReturnType<typeof saveAccount>) {
  for (const price of saved.prices) account.addPrice(price.cents, price.months, price);
  for (const one of saved.subscribers) {
    const customer = Object.assign(account.addCustomer(null), one.customer);
    const price = account.prices.find(({ id }) => id === one.priceId);
    const subscription = price && account.subscribe(customer, price, { at: one.at });
    const charge = account.charges.at(-1);
    if (!subscription || !charge) throw new Error(`${customer.id} could not be subscribed again`);
    Object.assign(subscription, one.subscription);
    Object.assign(charge.invoice, one.invoice);
    Object.assign(charge, one.charge);
    for (const refund of one.refunds) Object.assign(account.refund(charge), refund);
  }
}
