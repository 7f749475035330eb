import type { ReactElement } from 'react';
import { amountInWords } from '../../../../src/club/books.js';
import { Table } from '../table.js';
import { LineDate, PayerLink, type Dated, type Payer } from './payer.js';

export interface PaymentRow extends Dated {
  id: string;
  what: string;
  who: Payer;
  /** Negative when it went back. */
  cents: number | null;
  /** Only a payment by card has one. Null until Stripe has given it. */
  feeCents?: number | null;
  stripeUrl?: string;
}

export function PaymentTable({ rows }: { rows: PaymentRow[] }): ReactElement {
  return (
    <div className="book-rows">
      <Table
        label="Money in and back"
        rows={rows}
        empty="No money yet. Payments by card come here by themselves. Record cash on a person’s page, under Paid months."
        columns={{
          Who: ({ who }) => <PayerLink {...who} />,
          What: ({ what, stripeUrl }) => (stripeUrl ? <a href={stripeUrl}>{what}</a> : what),
          Date: ({ day, countsIn }) => <LineDate day={day} countsIn={countsIn} />,
          Amount: ({ cents }) => amountInWords(cents),
          Fee: ({ feeCents }) => feeCents !== undefined && amountInWords(feeCents),
        }}
      />
    </div>
  );
}
