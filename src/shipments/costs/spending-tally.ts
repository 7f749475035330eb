import type { EntityManager } from 'typeorm';
import { portlandDay } from '../../club/calendar.js';
import { CODE_BATCHES } from '../../partners/costs/stock-lines.js';

export interface Spending {
  cardId: string;
  /** Negative for an undo. */
  cents: number;
  at: Date;
}

/** Brings redemptions to the books, in the transaction that stores them. */
export async function tallySpending(transaction: EntityManager, spending: Spending[]): Promise<void> {
  const rows = spending.map(({ cardId, cents, at }) => ({ id: cardId, cents, day: portlandDay(at).date }));
  await transaction.query(
    `INSERT INTO spending_tallies AS tally (batch_id, day, cents)
     SELECT batch_id, day, sum(cents) FROM jsonb_to_recordset($1) AS spent (id uuid, cents int, day date)
     JOIN (${CODE_BATCHES}) AS code USING (id) GROUP BY 1, 2 ORDER BY 1, 2
     ON CONFLICT (batch_id, day) DO UPDATE SET cents = tally.cents + excluded.cents`,
    [JSON.stringify(rows)],
  );
}
