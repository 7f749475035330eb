import type Stripe from 'stripe';
import type { Returned } from '../cashbook/cashbook.service.js';
import { everyPage } from './stripe-objects.js';

/** What has gone back of a charge, by refunds and lost disputes, and what Stripe took for its disputes. */
export async function returnedOf(
  stripe: Stripe,
  charge: Stripe.Charge,
): Promise<Returned & { isDispute: boolean; disputeFeeCents: number }> {
  const disputes = charge.disputed ? await everyPage(stripe.disputes.list({ charge: charge.id })) : [];
  const lost = disputes.filter(({ status }) => status === 'lost');
  return {
    cents: lost.reduce((sum, { amount }) => sum + amount, charge.amount_refunded),
    isDispute: lost.length > 0,
    disputeFeeCents: disputes
      .flatMap(({ balance_transactions }) => balance_transactions)
      .reduce((sum, { fee }) => sum + fee, 0),
  };
}
