import type Stripe from 'stripe';
import type { Account } from './account.js';
import type * as Kept from './records.js';
import { amountOf } from './records.js';

/** Some of the fields of one of the SDK's types, each under its real name and with its real type. */
type Some<T> = T extends (infer Item)[]
  ? Some<Item>[]
  : T extends object
    ? { [Key in keyof T]?: Some<T[Key]> }
    : T;

export const customer = (
  { id, email, name, deleted }: Kept.Customer,
  { livemode }: Account,
): Some<Stripe.Customer | Stripe.DeletedCustomer> =>
  deleted ? { id, object: 'customer', deleted } : { id, object: 'customer', email, name, livemode };

export const price = ({
  id,
  product,
  cents,
  months,
  isInYears,
  active,
  lookupKey,
  metadata,
}: Kept.Price): Some<Stripe.Price> => ({
  id,
  object: 'price',
  active,
  product,
  currency: 'usd',
  unit_amount: cents,
  recurring: isInYears
    ? { interval: 'year', interval_count: months / 12 }
    : { interval: 'month', interval_count: months },
  lookup_key: lookupKey,
  metadata,
});

export const subscription = (kept: Kept.Subscription): Some<Stripe.Subscription> => ({
  id: kept.id,
  object: 'subscription',
  customer: kept.customer.id,
  billing_mode: { type: kept.billingMode },
  test_clock: kept.customer.clock?.id ?? null,
  status: kept.status,
  created: kept.created,
  start_date: kept.created,
  ended_at: kept.endedAt,
  cancel_at: kept.cancelAtPeriodEnd ? kept.periodEnd : kept.cancelAt,
  canceled_at: kept.cancellation?.at ?? null,
  cancellation_details: {
    reason: kept.cancellation?.reason ?? null,
    feedback: kept.cancellation?.feedback ?? null,
    comment: kept.cancellation?.comment ?? null,
  },
  cancel_at_period_end: kept.cancelAtPeriodEnd,
  metadata: kept.metadata ?? {},
  pause_collection: kept.isCollectionPaused ? { behavior: kept.pauseBehavior, resumes_at: null } : null,
  items: {
    object: 'list',
    has_more: false,
    data: [
      {
        id: `si_${kept.id}`,
        price: price(kept.price),
        quantity: 1,
        current_period_start: kept.periodStart,
        current_period_end: kept.periodEnd,
      },
    ],
  },
});

export const line = ({ price, cents, start, end, proration }: Kept.Line): Some<Stripe.InvoiceLineItem> => ({
  object: 'line_item',
  amount: cents,
  subtotal: cents,
  quantity: 1,
  period: { start, end },
  pricing: { type: 'price_details', price_details: { price: price.id, product: price.product } },
  parent: {
    type: 'subscription_item_details',
    invoice_item_details: null,
    subscription_item_details: { proration },
  },
});

/** It shows one line, where Stripe shows ten, so that two lines are enough to need the next page. */
export const invoice = ({
  id,
  subscription,
  status,
  isFirst,
  attempted,
  autoAdvance,
  created,
  paidAt,
  cents,
  lines,
}: Kept.Invoice): Some<Stripe.Invoice> => ({
  id,
  object: 'invoice',
  customer: subscription.customer.id,
  parent: { type: 'subscription_details', subscription_details: { subscription: subscription.id } },
  status,
  created,
  currency: 'usd',
  ...(isFirst && { billing_reason: 'subscription_create' }),
  attempted,
  auto_advance: autoAdvance && (status === 'draft' || status === 'open'),
  amount_paid: status === 'paid' ? cents : 0,
  status_transitions: { paid_at: paidAt },
  lines: { object: 'list', has_more: lines.length > 1, data: lines.slice(-1).map(line) },
});

export const charge = (kept: Kept.AnyCharge, account: Account): Some<Stripe.Charge> => ({
  id: kept.id,
  object: 'charge',
  created: kept.created,
  customer: kept.invoice?.subscription.customer.id ?? null,
  payment_intent: kept.paymentIntent,
  amount: amountOf(kept),
  amount_refunded: account.refunded(kept),
  disputed: account.disputes.some((one) => one.charge === kept),
  status: 'succeeded',
  balance_transaction: account.settlesCharges ? `txn_${kept.id}` : null,
});

/** Stripe's standard prices in the US: 2.9% and 30 cents, which a refund does not bring back, and $15 for a dispute. */
export const feeFor = (cents: number) => Math.round(cents * 0.029) + 30;
export const DISPUTE_FEE = 1500;

export const balanceTransaction = (
  source: string,
  amount: number,
  fee: number,
): Some<Stripe.BalanceTransaction> => ({
  id: `txn_${source}`,
  object: 'balance_transaction',
  source,
  amount,
  fee,
  net: amount - fee,
});

export const invoicePayment = ({ id, invoice, paymentIntent }: Kept.Charge): Some<Stripe.InvoicePayment> => ({
  id: `inpay_${id}`,
  object: 'invoice_payment',
  invoice: invoice.id,
  payment: { type: 'payment_intent', payment_intent: paymentIntent },
});

export const refund = ({ id, charge, cents, status, created }: Kept.Refund): Some<Stripe.Refund> => ({
  id,
  object: 'refund',
  charge: charge.id,
  payment_intent: charge.paymentIntent,
  amount: cents,
  created,
  status,
});

export const dispute = ({ id, charge, status, created }: Kept.Dispute): Some<Stripe.Dispute> => ({
  id,
  object: 'dispute',
  created,
  charge: charge.id,
  payment_intent: charge.paymentIntent,
  amount: amountOf(charge),
  balance_transactions: [balanceTransaction(id, -amountOf(charge), DISPUTE_FEE)],
  status,
});

export const session = (
  kept: Kept.CheckoutSession | Kept.OneTimeSession,
  origin: string,
): Some<Stripe.Checkout.Session> => ({
  id: kept.id,
  object: 'checkout.session',
  created: kept.created,
  status: kept.status,
  payment_status: kept.status === 'complete' ? 'paid' : 'unpaid',
  ...('customer' in kept
    ? {
        mode: 'subscription',
        customer: kept.customer.id,
        subscription: kept.status === 'complete' ? kept.subscription?.id : null,
      }
    : {
        mode: 'payment',
        customer: null,
        customer_email: kept.email,
        customer_details: kept.charge ? { name: 'Card Holder' } : null,
        amount_total: kept.cents,
        payment_intent: kept.charge?.paymentIntent ?? null,
      }),
  metadata: kept.metadata,
  url: kept.status === 'open' ? `${origin}/checkout/${kept.id}` : null,
});

export const portalConfiguration = ({
  id,
  metadata,
}: Kept.PortalConfiguration): Some<Stripe.BillingPortal.Configuration> => ({
  id,
  object: 'billing_portal.configuration',
  metadata,
});

export const testClock = ({ id, frozenTime }: Kept.TestClock): Some<Stripe.TestHelpers.TestClock> => ({
  id,
  object: 'test_helpers.test_clock',
  frozen_time: frozenTime,
  status: 'ready',
});

/** Its address is given only to a call that asks for it. */
export const eventDestination = (
  url: string,
  payload: 'snapshot' | 'thin',
  showsUrl: boolean,
): Some<Stripe.V2.Core.EventDestination> => ({
  id: url,
  object: 'v2.core.event_destination',
  type: 'webhook_endpoint',
  event_payload: payload,
  status: 'enabled',
  webhook_endpoint: showsUrl ? { url } : {},
});

export const webhookEndpoint = (url: string): Some<Stripe.WebhookEndpoint> => ({
  id: url,
  object: 'webhook_endpoint',
  url,
  status: 'enabled',
});
