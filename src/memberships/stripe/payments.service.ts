import { Injectable } from '@nestjs/common';
import { In, IsNull, Not, type EntityManager } from 'typeorm';
import type { PaymentProblem } from '../../club/membership.js';
import { Cashbook } from '../cashbook/cashbook.service.js';
import { LedgerRow } from '../ledger/ledger-row.entity.js';
import { Ledger } from '../ledger/ledger.service.js';
import { unusedMonthsOf } from '../ledger/unused-months.js';
import { listForReview } from './list-for-review.js';
import type { PaidInvoice } from './paid-invoices.js';
import { PaymentReview } from './payment-review.entity.js';
import type { Meanings } from './prices/price-meanings.service.js';
import { RefundNews } from './refund-news.service.js';
import { StripeConnection } from './stripe-connection.entity.js';
import type { StripeCustomer } from './stripe-customer.entity.js';

const SHORTEST_MONTH_SECONDS = 28 * 86_400;
const LONGEST_MONTH_MS = 31 * 86_400_000;

/** An invoice paid longer than this before Stripe was connected is part of no opening balance, unless its period is longer. */
const OPENING_MONTHS = 6;

/** Why an invoice can have added nothing. */
export const UNCREDITED = ['unknown-price', 'proration', 'odd-invoice'] as const;

/** The months that an invoice buys, or why an operator has to say. */
type Months = number | (typeof UNCREDITED)[number];

function monthsOf({ bought }: PaidInvoice, meanings: Meanings): Months {
  if (typeof bought !== 'object') return bought;
  const months = meanings.get(bought.price.id)?.months;
  if (months === undefined) return 'unknown-price';
  return bought.seconds >= months * SHORTEST_MONTH_SECONDS ? months : 'odd-invoice';
}

/** Enters paid invoices in the ledger and the cashbook. Entering one again changes nothing, unless money has gone back since. */
@Injectable()
export class Payments {
  constructor(
    private readonly ledger: Ledger,
    private readonly cashbook: Cashbook,
    private readonly news: RefundNews,
  ) {}

  async enter(
    transaction: EntityManager,
    customer: StripeCustomer,
    invoice: PaidInvoice,
    meanings: Meanings,
    connectedAt: Date,
  ): Promise<void> {
    const { id, paidAt, cents, returnedCents, isDisputeLost } = invoice;
    const list = (problem: PaymentProblem, amount: number): Promise<void> =>
      listForReview(transaction, customer, { problem, stripeId: id, cents: amount });
    const source = `invoice:${id}`;
    const returnedAt = invoice.returnedParts.at(-1)?.at;

    const months = monthsOf(invoice, meanings);
    if (paidAt >= connectedAt) await this.credit(transaction, customer, invoice, months);
    await this.bookReturned(transaction, customer, invoice, paidAt < connectedAt && months !== 0);

    const isReturned = isDisputeLost || (returnedCents > 0 && returnedCents >= cents);
    if (await transaction.existsBy(LedgerRow, { reverses: source })) {
      if (!isReturned) await list('refund-undone', cents);
      return;
    }
    const added = await transaction.findOneBy(LedgerRow, { source });
    if (added && !isReturned)
      await this.news.tellOfPart(transaction, added, { cents: returnedCents, at: returnedAt });
    if (returnedCents === 0) return;
    if (!added) {
      const covers = Math.max(OPENING_MONTHS, typeof months === 'number' ? months : 0);
      const isHistory = connectedAt.getTime() - paidAt.getTime() > covers * LONGEST_MONTH_MS;
      return isHistory ? undefined : list('refund-of-uncounted', returnedCents);
    }
    if (!isReturned) return list('part-refund', returnedCents);
    // All of it has gone back, so these need no judgment any more.
    const problem = In<PaymentProblem>(['part-refund', 'paid-while-paused']);
    await transaction.delete(PaymentReview, { stripeId: id, problem, settledAt: IsNull() });
    const takenBack = await this.ledger.takeBack(transaction, added, isDisputeLost ? 'dispute' : 'refund');
    await this.news.tellOfWhole(
      transaction,
      added,
      {
        months: takenBack,
        how: isDisputeLost ? 'dispute' : 'whole',
      },
      returnedAt,
    );
    if (takenBack < added.months) await list('refund-of-used', returnedCents);
  }

  /** An invoice from before the books began is not in them, but whatever has gone back since then is. */
  private async bookReturned(
    transaction: EntityManager,
    { membershipId, livemode }: StripeCustomer,
    { id: stripeId, returnedCents, returnedParts, disputeFeeCents, disputedAt }: PaidInvoice,
    isEarlier: boolean,
  ): Promise<void> {
    const [source, earlier] = [`invoice:${stripeId}`, `earlier-invoice:${stripeId}`];
    const returned = { cents: returnedCents, parts: returnedParts, disputeFeeCents, disputedAt };
    if (!isEarlier || (await this.cashbook.has(transaction, source))) {
      await this.cashbook.setReturned(transaction, source, returned);
    } else if (returnedCents > 0 || (await this.cashbook.has(transaction, earlier))) {
      const { connectedAt } = await transaction.findOneByOrFail(StripeConnection, { livemode });
      const parts = returnedParts.filter(({ at }) => at >= connectedAt);
      const cents = parts.reduce((sum, part) => sum + part.cents, 0);
      await this.cashbook.payBack(
        transaction,
        { source: earlier, method: 'card', membershipId, stripeId, isTest: !livemode },
        { ...returned, cents, parts },
        await unusedMonthsOf(transaction, [membershipId]),
      );
    }
  }

  /** Adds its months, or lists it. Once it has added months, or an operator has settled it, neither happens again. */
  private async credit(
    transaction: EntityManager,
    customer: StripeCustomer,
    { id: stripeId, paidAt, cents, bought }: PaidInvoice,
    months: Months,
  ): Promise<void> {
    const source = `invoice:${stripeId}`;
    if (bought === 0 || (await transaction.existsBy(LedgerRow, { source }))) return;
    const settled = { stripeId, problem: In(UNCREDITED), settledAt: Not(IsNull()) };
    if (await transaction.existsBy(PaymentReview, settled)) return;

    // An invoice that waits for its price's meaning, or whose price is for something else, may not be the club's money.
    const { membershipId, livemode } = customer;
    const payment = { source, membershipId, cents, at: paidAt, isTest: !livemode };
    if (months !== 0 && !(months === 'unknown-price' && typeof bought === 'object'))
      await this.cashbook.receive(transaction, { ...payment, method: 'card', stripeId });

    // What was listed before its price had a meaning no longer applies.
    const stale: PaymentProblem[] = UNCREDITED.filter((problem) => problem !== months);
    if (typeof months === 'number' && months > 0) stale.push('refund-of-uncounted');
    await transaction.delete(PaymentReview, { stripeId, problem: In(stale), settledAt: IsNull() });

    if (typeof months === 'string') {
      await listForReview(transaction, customer, { problem: months, stripeId, cents });
      // Apart from the listing, which a release may have made.
      if (months === 'unknown-price' && typeof bought === 'object')
        await transaction.update(PaymentReview, { stripeId, problem: months }, { priceId: bought.price.id });
    } else if (months > 0) {
      await this.ledger.add(transaction, { ...payment, months, kind: 'payment' });
    }
  }
}
