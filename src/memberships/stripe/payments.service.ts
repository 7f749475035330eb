import { Injectable } from '@nestjs/common';
import { In, IsNull, type EntityManager } from 'typeorm';
import type { PaymentProblem } from '../../club/membership.js';
import { firstPlans } from '../../club/plans.js';
import { LedgerRow } from '../ledger/ledger-row.entity.js';
import { Ledger } from '../ledger/ledger.service.js';
import { listForReview } from './list-for-review.js';
import type { PaidInvoice } from './paid-invoices.js';
import { PaymentReview } from './payment-review.entity.js';
import { RefundNews } from './refund-news.service.js';
import type { StripeCustomer } from './stripe-customer.entity.js';

/** An invoice paid longer than this before Stripe was connected is part of no opening balance. */
const LONGEST_PLAN_MS = Math.max(...firstPlans.map(({ months }) => months)) * 31 * 86_400_000;

/** Enters paid invoices in the ledger. Entering one again changes nothing, unless money has gone back since. */
@Injectable()
export class Payments {
  constructor(
    private readonly ledger: Ledger,
    private readonly news: RefundNews,
  ) {}

  async enter(
    transaction: EntityManager,
    customer: StripeCustomer,
    invoice: PaidInvoice,
    connectedAt: Date,
  ): Promise<void> {
    const { id, paidAt, cents, monthsBought, returnedCents, isDisputeLost } = invoice;
    const list = (problem: PaymentProblem, amount: number): Promise<void> =>
      listForReview(transaction, customer, { problem, stripeId: id, cents: amount });
    const source = `invoice:${id}`;

    if (paidAt >= connectedAt && typeof monthsBought === 'string') await list(monthsBought, cents);
    if (paidAt >= connectedAt && typeof monthsBought === 'number' && monthsBought > 0) {
      const { membershipId, livemode } = customer;
      const payment = { source, cents, months: monthsBought, at: paidAt, isTest: !livemode };
      await this.ledger.add(transaction, { ...payment, membershipId, kind: 'payment' });
    }

    const isReturned = isDisputeLost || (returnedCents > 0 && returnedCents >= cents);
    if (await transaction.existsBy(LedgerRow, { reverses: source })) {
      if (!isReturned) await list('refund-undone', cents);
      return;
    }
    const added = await transaction.findOneBy(LedgerRow, { source });
    if (added && !isReturned) await this.news.tellOfPart(transaction, added, returnedCents);
    if (returnedCents === 0) return;
    if (!added) {
      const isHistory = connectedAt.getTime() - paidAt.getTime() > LONGEST_PLAN_MS;
      return isHistory ? undefined : list('refund-of-uncounted', returnedCents);
    }
    if (!isReturned) return list('part-refund', returnedCents);
    // All of it has gone back, so these need no judgment any more.
    const problem = In<PaymentProblem>(['part-refund', 'paid-while-paused']);
    await transaction.delete(PaymentReview, { stripeId: id, problem, settledAt: IsNull() });
    const takenBack = await this.ledger.takeBack(transaction, added, isDisputeLost ? 'dispute' : 'refund');
    await this.news.tellOfWhole(transaction, added, {
      months: takenBack,
      how: isDisputeLost ? 'dispute' : 'whole',
    });
    if (takenBack < added.months) await list('refund-of-used', returnedCents);
  }
}
