import { spentBy, type Card } from './balances.js';
import { isTooOld } from './codes.js';
import { CLUB_CARD_CENTS, type Batch, type Payable } from './trade.js';

/** A batch, and what became of it. */
export interface Lot {
  batch: Batch;
  sent: Card[];
  /** When its partner closed. */
  closed?: Date;
}

/** What a batch has come to so far. */
export interface Standing {
  cost: number;
  stock: number;
  payable: number;
}

export interface Terms {
  payable: Payable;
  cents: number;
}

/** The first cost holds from the batch's start, even if it came late. A later one holds from when it was typed. */
export function termsAt({ payable, costs }: Batch, date: Date): Terms {
  const cost = costs.findLast((typed) => typed.date <= date) ?? costs[0];
  return { payable, cents: cost?.cents ?? NaN };
}

export function standingAt({ batch, sent, closed }: Lot, date: Date, { payable, cents }: Terms): Standing {
  const isPast = (moment: Date | undefined): boolean => moment !== undefined && moment <= date;
  const out = sent.filter((card) => isPast(card.sent));
  if (payable === 'sent') return { cost: out.length * cents, stock: 0, payable: out.length * cents };
  if (payable === 'redeemed') {
    const spent = out.reduce((sum, card) => sum + spentBy(card, date), 0);
    const cost = Math.round((cents * spent) / CLUB_CARD_CENTS);
    return { cost, stock: 0, payable: cost };
  }
  const unsent = isPast(batch.date) && !isPast(batch.withdrawn) ? batch.count - out.length : 0;
  const lost = isPast(closed) || isTooOld(batch, date) ? unsent : 0;
  return { cost: (out.length + lost) * cents, stock: (unsent - lost) * cents, payable: 0 };
}
