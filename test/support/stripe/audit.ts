import type { Account } from './account.js';
import type { Customer } from './records.js';

export interface Payment {
  invoiceId: string;
  customer: Customer;
  paidAt: Date;
  cents: number;
  /** The length of its price's period. It is 0 for a trial, and for an invoice with prorations. */
  months: number;
  /** All of it was refunded, or a dispute was lost. */
  isReturned: boolean;
}

/** Every paid invoice by Stripe's own books, oldest first, to hold the club's ledger against. */
export function paymentsOf(account: Account): Payment[] {
  return account.invoices.flatMap((invoice) => {
    const { id, subscription, paidAt, cents, lines } = invoice;
    if (paidAt === null) return [];
    const [line] = lines;
    const charge = account.charges.find((one) => one.invoice === invoice);
    const isLost = account.disputes.some((one) => one.charge === charge && one.status === 'lost');
    return {
      invoiceId: id,
      customer: subscription.customer,
      paidAt: new Date(paidAt * 1000),
      cents,
      months: line && lines.length === 1 && line.cents > 0 ? line.price.months : 0,
      isReturned: charge !== undefined && (isLost || account.refunded(charge) >= cents),
    };
  });
}
