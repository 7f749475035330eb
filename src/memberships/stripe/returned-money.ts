import type Stripe from 'stripe';
import type { Returned, ReturnedPart } from '../cashbook/cashbook.service.js';
import { dateOf, everyPage, PAGE } from './stripe-objects.js';

/** What has gone back of a charge, by refunds and lost disputes, and what Stripe took for its disputes. */
export async function returnedOf(
  stripe: Stripe,
  { id: charge, disputed, amount_refunded }: Stripe.Charge,
): Promise<Returned & { isDispute: boolean; disputeFeeCents: number; parts: ReturnedPart[] }> {
  const disputes = disputed ? await everyPage(stripe.disputes.list({ charge })) : [];
  const refunds = amount_refunded > 0 ? await everyPage(stripe.refunds.list({ charge, ...PAGE })) : [];
  const lost = disputes.filter(({ status }) => status === 'lost');
  const parts = [...lost, ...refunds.filter(({ status }) => status !== 'failed' && status !== 'canceled')]
    .sort((a, b) => a.created - b.created)
    .map(({ object, amount, created }) => ({
      cents: amount,
      at: dateOf(created),
      isDispute: object === 'dispute',
    }));
  return {
    cents: lost.reduce((sum, { amount }) => sum + amount, amount_refunded),
    isDispute: lost.length > 0,
    disputeFeeCents: disputes
      .flatMap(({ balance_transactions }) => balance_transactions)
      .reduce((sum, { fee }) => sum + fee, 0),
    disputedAt: disputes[0] && dateOf(disputes[0].created),
    parts,
    at: parts.at(-1)?.at,
  };
}
