import { PREPAID_CHANGE } from './post.js';

// Queries that other modules may join. None takes a parameter.

/** Test mode's money lets an owner try the books. It leaves them for good with the first live key. */
const COUNTS = '(NOT is_test OR NOT EXISTS (SELECT FROM stripe_connections WHERE livemode))';

/** The lines, added up: `month, figure, cents, unknown, has_test_money`. Its cost does not grow with the lines. */
export const CASH_TOTALS = `
  SELECT month, figure, sum(cents)::float8 AS cents, sum(unknown)::int AS unknown, bool_or(is_test) AS has_test_money
  FROM cashbook_totals WHERE figure <> 'moved' AND ${COUNTS} GROUP BY month, figure`;

/**
 * Every line: `id, month, at, figure, kind, months, cents, prepaid_cents`, and of its payment `source, method,
 * stripe_id, is_gift, is_test, membership_id, person_id`. A payment's own line also has `fee_cents`.
 */
export const CASH_LINES = `
  SELECT line.id, month, at, figure, kind, line.months, line.cents, ${PREPAID_CHANGE} AS prepaid_cents,
    source, method, stripe_id, is_gift, is_test, membership_id,
    (SELECT person_id FROM memberships WHERE id = membership_id),
    (SELECT cents FROM cashbook_lines WHERE payment_id = payments.id AND kind = 'fee' AND line.kind = 'payment') AS fee_cents
  FROM cashbook_lines AS line JOIN payments ON payments.id = payment_id WHERE figure <> 'moved' AND ${COUNTS}`;

/** Statements that take money that was never real out of the books. The queries give its people's ids, and its sources. */
export function forgetPaymentsOf(people: string, sources: string): string {
  const theirs = `membership_id IN (SELECT id FROM memberships WHERE person_id IN (${people})) OR source IN (${sources})`;
  return `DELETE FROM cashbook_lines WHERE payment_id IN (SELECT id FROM payments WHERE ${theirs});
    DELETE FROM payments WHERE ${theirs}`;
}
