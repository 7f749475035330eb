import type Stripe from 'stripe';
import { everyPage, idOf, PAGE } from './stripe-objects.js';

/** The present period's invoice is among this many of a subscription's newest. */
const NEWEST = 5;

/**
 * - `billed`: it has an invoice that is paid or being collected, or is free by the owner's choice
 * - `skipped`: its invoice will not be collected, as after each of `pause_collection`'s behaviors
 * - `unbilled`: it has none, as after the status `paused`
 * - `new-plan`: it has none, and its price is not the last one billed. A change of plan in flexible mode leaves that
 */
export type PeriodBill = 'billed' | 'skipped' | 'unbilled' | 'new-plan';

const isSkipped = ({ status, auto_advance }: Stripe.Invoice): boolean =>
  status === 'void' || status === 'uncollectible' || (status === 'draft' && !auto_advance);

/** What has become of the bill for a subscription's present period. */
export async function periodBillOf(
  stripe: Stripe,
  { id, status, items }: Stripe.Subscription,
): Promise<PeriodBill> {
  const [item] = items.data;
  if (!item || status === 'trialing') return 'billed';
  let lastPrices: (string | null)[] = [];
  for (const invoice of (await stripe.invoices.list({ subscription: id, limit: NEWEST })).data) {
    const all = invoice.lines.has_more
      ? await everyPage(stripe.invoices.listLineItems(invoice.id, PAGE))
      : invoice.lines.data;
    const charged = all.filter(({ amount }) => amount >= 0);
    if (charged.some(({ period }) => period.end === item.current_period_end))
      return isSkipped(invoice) ? 'skipped' : 'billed';
    if (lastPrices.length === 0)
      lastPrices = charged.map(({ pricing }) => idOf(pricing?.price_details?.price));
  }
  // One that was moved in from elsewhere has no invoice until its first renewal.
  if (lastPrices.length === 0) return 'billed';
  return lastPrices.includes(item.price.id) ? 'unbilled' : 'new-plan';
}
