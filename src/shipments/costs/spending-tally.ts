import type { EntityManager } from 'typeorm';
import { portlandDay } from '../../club/calendar.js';
import { CODE_BATCHES } from '../../partners/costs/stock-lines.js';

export interface Spending {
  cardId: string;
  /** Negative for an undo. */
  cents: number;
  at: Date;
}

/** Brings a redemption to the books, in the transaction that stores it. */
export async function tallySpending(
  transaction: EntityManager,
  { cardId, cents, at }: Spending,
): Promise<void> {
  await transaction.query(
    `INSERT INTO spending_tallies AS tally (batch_id, day, cents)
     SELECT batch_id, $2, $3 FROM (${CODE_BATCHES}) AS code WHERE id = $1
     ON CONFLICT (batch_id, day) DO UPDATE SET cents = tally.cents + excluded.cents`,
    [cardId, portlandDay(at).date, cents],
  );
}
