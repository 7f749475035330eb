import type Stripe from 'stripe';

// What the stand-in keeps. Times are Stripe's whole seconds, and amounts are cents.

export type BillingMode = 'flexible' | 'classic';
export type PauseBehavior = 'void' | 'keep_as_draft' | 'mark_uncollectible';

export interface TestClock {
  id: string;
  frozenTime: number;
}

export interface Customer {
  id: string;
  email: string | null;
  name: string | null;
  deleted: boolean;
  cardWorks: boolean;
  /** Their time, in place of the account's. */
  clock?: TestClock;
}

export interface Price {
  id: string;
  product: string;
  cents: number;
  months: number;
  /** Its interval is `year`, as the dashboard makes a yearly price. */
  isInYears?: boolean;
  productName?: string;
  active: boolean;
  lookupKey: string | null;
  metadata: Record<string, string>;
}

export interface Subscription {
  id: string;
  customer: Customer;
  price: Price;
  billingMode: BillingMode;
  status: Stripe.Subscription.Status;
  created: number;
  /** Periods are counted from here, so that one that began on the 31st comes back to it. */
  anchor: number;
  monthsBilled: number;
  periodStart: number;
  periodEnd: number;
  cancelAtPeriodEnd: boolean;
  /** The other way to set an end, which the portal takes in flexible mode. */
  cancelAt: number | null;
  endedAt: number | null;
  /** When it was asked to end, and why. */
  cancellation?: {
    at: number;
    reason: Stripe.Subscription.CancellationDetails.Reason;
    feedback?: string;
    comment?: string;
  };
  isCollectionPaused: boolean;
  pauseBehavior: PauseBehavior;
  /** Prorations that wait for the next invoice. */
  pendingLines: Line[];
  percentOff: number;
  metadata?: Record<string, string>;
}

export interface Line {
  price: Price;
  cents: number;
  start: number;
  end: number;
  proration: boolean;
}

export interface Invoice {
  id: string;
  subscription: Subscription;
  status: 'draft' | 'open' | 'paid' | 'void' | 'uncollectible';
  /** It began its subscription. */
  isFirst: boolean;
  attempted: boolean;
  /** Whether Stripe goes on to collect it by itself. */
  autoAdvance: boolean;
  created: number;
  paidAt: number | null;
  /** After the coupon. */
  cents: number;
  lines: Line[];
}

export interface Charge {
  id: string;
  paymentIntent: string;
  invoice: Invoice;
  created: number;
}

/** What a Checkout session in `payment` mode brings. It has no customer and no invoice. */
export interface OneTimeCharge extends Omit<Charge, 'invoice'> {
  invoice?: undefined;
  cents: number;
}

export type AnyCharge = Charge | OneTimeCharge;

export const amountOf = (charge: AnyCharge) => (charge.invoice ? charge.invoice.cents : charge.cents);

export interface Refund {
  id: string;
  charge: AnyCharge;
  cents: number;
  status: 'succeeded' | 'failed';
  created: number;
}

export interface Dispute {
  id: string;
  charge: AnyCharge;
  status: 'needs_response' | 'won' | 'lost';
  created: number;
}

export interface CheckoutSession {
  id: string;
  customer: Customer;
  price: Price;
  status: 'open' | 'complete' | 'expired';
  created: number;
  expiresAt: number;
  subscription: Subscription | null;
  successUrl: string;
  cancelUrl: string;
  metadata: Record<string, string>;
}

/** A Checkout session in `payment` mode. */
export interface OneTimeSession extends Omit<CheckoutSession, 'customer' | 'price' | 'subscription'> {
  email: string | null;
  product: string;
  cents: number;
  charge?: OneTimeCharge;
}

export interface PortalConfiguration {
  id: string;
  metadata: Record<string, string>;
  prices: Price[];
  prorates: boolean;
  resetsAnchor: boolean;
  /** The answers that it offers someone who cancels. */
  reasons: string[];
  active: boolean;
}

export interface PortalSession {
  id: string;
  customer: Customer;
  configuration: PortalConfiguration;
  returnUrl: string;
}

/** An answer in Stripe's form of error. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly status = 400,
    readonly code?: string,
    readonly type = status < 500 ? 'invalid_request_error' : 'api_error',
  ) {
    super(message);
  }
}

export function find<Row extends { id: string }>(rows: Row[], id: unknown): Row {
  const row = rows.find((one) => one.id === id);
  if (!row) throw new Refusal(`No such object: '${String(id)}'`, 404, 'resource_missing');
  return row;
}
