import type { EntityManager } from 'typeorm';
import { portlandDay } from '../../club/calendar.js';
import { lineKinds } from '../../club/cashbook.js';
import type { CashbookLine } from './cashbook-line.entity.js';

/** It counts in the month of `at`, unless it names another. */
export type NewLine = Pick<CashbookLine, 'paymentId' | 'kind' | 'cents' | 'at'> &
  Partial<Pick<CashbookLine, 'months' | 'month'>>;

/** SQL for what a `line` adds to the money that is held for packages still to come. */
export const PREPAID_CHANGE = `CASE WHEN line.figure IN ('refunded', 'earned') THEN -line.cents
  WHEN line.figure = 'fees' THEN 0 ELSE line.cents END`;

/** SQL for what of a row of `payments` is neither earned nor refunded. Null while its amount is not known. */
export const UNEARNED = `(SELECT sum(${PREPAID_CHANGE})::int FROM cashbook_lines AS line WHERE payment_id = payments.id)`;

/** Writes lines in the cashbook, but none that adds nothing. */
export async function post(transaction: EntityManager, lines: NewLine[]): Promise<void> {
  const rows = lines
    .filter(({ cents }) => cents !== 0)
    .map((line) => ({
      figure: lineKinds[line.kind][0],
      ...line,
      month: line.month ?? portlandDay(line.at).month,
    }));
  if (rows.length === 0) return;
  await transaction.query(
    `INSERT INTO cashbook_lines (payment_id, figure, kind, cents, months, at, month)
     SELECT "paymentId", figure, kind, cents, coalesce(months, 0), at, month FROM json_to_recordset($1)
       AS given ("paymentId" bigint, figure text, kind text, cents int, months int, at timestamptz, month text)`,
    [JSON.stringify(rows)],
  );
}
