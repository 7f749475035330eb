import type Stripe from 'stripe';
import type { ReturnedPart } from '../cashbook/cashbook.service.js';
import { returnedOf } from './returned-money.js';
import { dateOf, everyPage, idOf, PAGE } from './stripe-objects.js';

/** What an invoice's one line charged for. Its months follow from what the price means. */
export interface PaidPeriod {
  price: Stripe.Price;
  start: Date;
  seconds: number;
}

/** A paid invoice, in the club's terms. */
export interface PaidInvoice {
  id: string;
  paidAt: Date;
  /** It began its subscription. */
  isFirst: boolean;
  cents: number;
  /** What it buys, which for a free trial is 0, or why an operator has to say. */
  bought: PaidPeriod | 0 | 'proration' | 'unknown-price' | 'odd-invoice';
  /** What went back, by refunds or a lost dispute. */
  returnedCents: number;
  isDisputeLost: boolean;
  disputeFeeCents: number;
  disputedAt?: Date;
  returnedParts: ReturnedPart[];
}

type Returned = Pick<
  PaidInvoice,
  'returnedCents' | 'isDisputeLost' | 'disputeFeeCents' | 'disputedAt' | 'returnedParts'
>;

/** A customer's paid invoices, oldest first. */
export async function paidInvoicesOf(stripe: Stripe, customer: string): Promise<PaidInvoice[]> {
  const invoices = await everyPage(stripe.invoices.list({ customer, status: 'paid', ...PAGE }));
  const returned = await returnedByInvoice(stripe, customer);
  const prices = new Map<string, Stripe.Price>();
  const paid: PaidInvoice[] = [];
  for (const invoice of invoices.reverse()) {
    paid.push({
      id: invoice.id,
      paidAt: dateOf(invoice.status_transitions.paid_at ?? invoice.created),
      isFirst: invoice.billing_reason === 'subscription_create',
      cents: invoice.amount_paid,
      bought: await boughtBy(stripe, invoice, prices),
      ...(returned.get(invoice.id) ?? {
        returnedCents: 0,
        isDisputeLost: false,
        disputeFeeCents: 0,
        returnedParts: [],
      }),
    });
  }
  return paid;
}

/** A line's amount is before any coupon, so this leaves out only a trial's. */
export async function chargedLines(
  stripe: Stripe,
  { id, lines }: Stripe.Invoice,
): Promise<Stripe.InvoiceLineItem[]> {
  const all = lines.has_more ? await everyPage(stripe.invoices.listLineItems(id, PAGE)) : lines.data;
  return all.filter(({ amount, subtotal }) => amount !== 0 || subtotal > 0);
}

export const isProration = ({ parent }: Stripe.InvoiceLineItem): boolean =>
  (parent?.subscription_item_details ?? parent?.invoice_item_details)?.proration === true;

async function boughtBy(
  stripe: Stripe,
  invoice: Stripe.Invoice,
  prices: Map<string, Stripe.Price>,
): Promise<PaidInvoice['bought']> {
  const lines = await chargedLines(stripe, invoice);
  const [line] = lines;
  if (!line) return 0;
  if (lines.some(isProration)) return 'proration';
  if (lines.length > 1 || (line.quantity ?? 1) !== 1) return 'odd-invoice';

  const priceId = idOf(line.pricing?.price_details?.price);
  if (!priceId) return 'unknown-price';
  const price = prices.get(priceId) ?? (await stripe.prices.retrieve(priceId));
  prices.set(priceId, price);
  const { start, end } = line.period;
  return price.recurring ? { price, start: dateOf(start), seconds: end - start } : 'unknown-price';
}

/** A charge names no invoice, so the way to it is through the invoice's payments. */
export async function returnedByInvoice(stripe: Stripe, customer: string): Promise<Map<string, Returned>> {
  const byInvoice = new Map<string, Returned>();
  for await (const charge of stripe.charges.list({ customer, ...PAGE })) {
    const { cents, isDispute, disputeFeeCents, disputedAt, parts } = await returnedOf(stripe, charge);
    const intent = idOf(charge.payment_intent);
    if ((cents === 0 && !charge.disputed) || !intent) continue;
    const payment = { type: 'payment_intent', payment_intent: intent };
    for await (const { invoice } of stripe.invoicePayments.list({ payment })) {
      const id = idOf(invoice) ?? '';
      const before = byInvoice.get(id);
      byInvoice.set(id, {
        returnedCents: cents + (before?.returnedCents ?? 0),
        isDisputeLost: isDispute || (before?.isDisputeLost ?? false),
        disputeFeeCents: disputeFeeCents + (before?.disputeFeeCents ?? 0),
        disputedAt: before?.disputedAt ?? disputedAt,
        // Stripe lists the newest charge first.
        returnedParts: [...parts, ...(before?.returnedParts ?? [])],
      });
    }
  }
  return byInvoice;
}
