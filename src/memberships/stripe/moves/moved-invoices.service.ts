import { Injectable } from '@nestjs/common';
import { Between, In, IsNull, MoreThan, type EntityManager } from 'typeorm';
import type { PaymentProblem } from '../../../club/membership.js';
import { LedgerRow } from '../../ledger/ledger-row.entity.js';
import type { PaidInvoice } from '../paid-invoices.js';
import { PaymentReview } from '../payment-review.entity.js';
import { Payments } from '../payments.service.js';
import type { Meanings } from '../prices/price-meanings.service.js';
import type { StripeCustomer } from '../stripe-customer.entity.js';
import { StripeSubscription } from '../stripe-subscription.entity.js';
import { movedIn, type MovedIn } from './moved-in.js';
import { OldPackages } from './old-packages.service.js';
import { monthsServedHere } from './paid-months.js';

/** What can be listed about an invoice itself, and needs no judgment once the imported months stand for it. */
export const ABOUT_INVOICES: PaymentProblem[] = [
  'unknown-price',
  'proration',
  'odd-invoice',
  'paid-while-paused',
];

/** The invoices that count as for anyone, and the time from which they are credited. */
interface Later {
  invoices: PaidInvoice[];
  connectedAt: Date;
}

/** Enters the invoices of a member who was moved in, whom the caller has locked. */
@Injectable()
export class MovedInvoices {
  constructor(
    private readonly payments: Payments,
    private readonly oldPackages: OldPackages,
  ) {}

  /** Sees to the invoices that the imported months stand for, and gives the others. */
  async enterCovered(
    transaction: EntityManager,
    customer: StripeCustomer,
    move: MovedIn,
    { invoices, connectedAt }: Later,
    meanings: Meanings,
  ): Promise<Later> {
    const { membershipId } = customer;
    const covered = invoices.filter((invoice) => move.covers(invoice));
    await transaction.update(
      PaymentReview,
      { stripeId: In(covered.map(({ id }) => id)), problem: In(ABOUT_INVOICES), settledAt: IsNull() },
      { settledAt: move.at, isMoved: true },
    );
    for (const invoice of covered) {
      // Only money that has gone back since is news. A connection just after the payment credits nothing.
      if (invoice.returnedCents > move.returnedCents(invoice.id))
        await this.payments.enter(transaction, customer, invoice, meanings, new Date(+invoice.paidAt + 1));
    }

    // While a club had no key, its operators may have recorded renewals by hand. Those are theirs to judge.
    const wasKeptByHand = await transaction.existsBy(LedgerRow, {
      membershipId,
      kind: 'operator',
      months: MoreThan(0),
      at: Between(move.coversUntil, connectedAt),
    });
    return {
      invoices: invoices.filter((invoice) => !move.covers(invoice)),
      connectedAt: wasKeptByHand ? connectedAt : move.coversUntil,
    };
  }

  /** For one of the later invoices, once it is entered. */
  async useOldPackages(
    transaction: EntityManager,
    { membershipId }: StripeCustomer,
    move: MovedIn,
    { id, bought, isFirst, paidAt }: PaidInvoice,
  ): Promise<void> {
    // The old system knows nothing of a subscription that began after the move.
    if (typeof bought !== 'object' || (isFirst && paidAt > move.at)) return;
    if (monthsServedHere(bought.start, 1, move.firstMonth) === 0)
      await this.oldPackages.useFor(transaction, membershipId, id, bought.start, move.firstMonth);
  }

  /** A sheet says nothing of subscriptions or refunds, so those that a customer's first sync finds are no news. */
  async meet(
    transaction: EntityManager,
    { id: customerId, membershipId }: StripeCustomer,
    copies: StripeSubscription[],
    invoices: PaidInvoice[],
  ): Promise<void> {
    if (await transaction.existsBy(StripeSubscription, { customerId })) return;
    const move = await movedIn(transaction, membershipId);
    const earlier = copies.filter(({ startedAt }) => move && startedAt <= move.at);
    if (earlier.length > 0) await transaction.insert(StripeSubscription, earlier);
    const returned = invoices.flatMap(({ id, returnedCents }) =>
      returnedCents ? [[id, returnedCents]] : [],
    );
    await transaction.query(
      `UPDATE stripe_openings SET invoices = $2::jsonb || invoices WHERE membership_id = $1 AND source = 'sheet'`,
      [membershipId, JSON.stringify(Object.fromEntries(returned))],
    );
  }
}
