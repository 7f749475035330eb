import { CODE_BATCHES } from '../../partners/costs/stock-lines.js';

/**
 * SQL that brings redemptions to the books, as part of the statement that stores them.
 * `spent` is a query with `card_id` and `cents`, which are negative for an undo. `day` is Portland's.
 */
export const tallySpending = (spent: string, day: string): string =>
  `INSERT INTO spending_tallies AS tally (batch_id, day, cents)
   SELECT (SELECT batch_id FROM (${CODE_BATCHES}) AS code WHERE id = spent.card_id), ${day}, cents FROM (${spent}) AS spent
   ON CONFLICT (batch_id, day) DO UPDATE SET cents = tally.cents + excluded.cents`;
