import type Stripe from 'stripe';
import type { StripePrice } from './stripe-price.entity.js';

export type PriceTerms = Pick<StripePrice, 'currency' | 'amount' | 'interval' | 'intervalCount'>;

export interface RecurringPrice {
  /** Stripe's. */
  id: string;
  terms: PriceTerms;
  /** The plan for which this club made it. */
  madeFor?: string;
}

/** Undefined for a price that is paid once. */
export const termsOf = ({ currency, unit_amount, recurring }: Stripe.Price): PriceTerms | undefined =>
  recurring
    ? { currency, amount: unit_amount, interval: recurring.interval, intervalCount: recurring.interval_count }
    : undefined;

/** Undefined for a period of days or weeks. */
export function monthsOf({ interval, intervalCount }: PriceTerms): number | undefined {
  if (interval === 'year') return intervalCount * 12;
  return interval === 'month' ? intervalCount : undefined;
}

/** The price as a plan would state it. Undefined unless it is a fixed number of dollars for whole months. */
export function asPlanPrice(terms: PriceTerms): { cents: number; months: number } | undefined {
  const months = monthsOf(terms);
  return months && terms.currency === 'usd' && terms.amount !== null
    ? { cents: terms.amount, months }
    : undefined;
}

/** "$57 every 3 months", "€20 every 4 weeks". */
export function termsInWords({ currency, amount, interval, intervalCount }: PriceTerms): string {
  const period = intervalCount === 1 ? interval : `${intervalCount} ${interval}s`;
  if (amount === null) return `A varying amount every ${period}`;
  const format = new Intl.NumberFormat('en-US', {
    style: 'currency',
    currency,
    trailingZeroDisplay: 'stripIfInteger',
  });
  const decimals = format.resolvedOptions().maximumFractionDigits ?? 2;
  return `${format.format(amount / 10 ** decimals)} every ${period}`;
}
