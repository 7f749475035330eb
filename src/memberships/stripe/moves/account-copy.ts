import type { RecurringPrice } from '../prices/price-terms.js';
import type { SubscriptionState } from '../stripe-subscription.entity.js';

// What a move needs of a Stripe account, as plain JSON. Times are ISO 8601.

export interface CopiedCustomer {
  id: string;
  /** As typed at Stripe. Both are empty for a customer who was deleted. */
  email: string;
  name: string;
}

export interface CopiedSubscription {
  id: string;
  customerId: string;
  state: SubscriptionState;
  priceId: string | null;
  startedAt: string;
  renewsAt: string | null;
  endsAt: string | null;
  /** When Stripe ends its pause by itself. */
  resumesAt: string | null;
}

export interface CopiedLine {
  priceId: string;
  start: string;
  end: string;
  /** A whole period, or a proration: the rest of a period that is charged for, or given back. */
  kind: 'period' | 'charge' | 'credit';
}

export interface CopiedInvoice {
  id: string;
  customerId: string;
  paidAt: string;
  cents: number;
  lines: CopiedLine[];
}

/** Money that went back for an invoice. */
export interface CopiedReturn {
  invoiceId: string;
  customerId: string;
  cents: number;
  isDisputeLost: boolean;
}

export interface CopiedPrice extends RecurringPrice {
  /** Its product's name, and its own where it has one. */
  name: string;
}

export interface CopiedLists {
  customers: CopiedCustomer[];
  subscriptions: CopiedSubscription[];
  /** The paid ones whose periods may still bring a package. */
  invoices: CopiedInvoice[];
  returns: CopiedReturn[];
  /** The recurring ones. */
  prices: CopiedPrice[];
}

export interface AccountCopy extends CopiedLists {
  /** When the read began. */
  readAt: string;
  livemode: boolean;
}
