import type { EntityManager } from 'typeorm';
import type { LineKind } from '../../club/cashbook.js';
import { worthOfLast } from './shares.js';

interface UnknownLine {
  id: string;
  paymentId: string;
  kind: LineKind;
  months: number;
  monthlyCents: number;
}

/**
 * Gives a worth to these members' opening balances that have none, and so to every line that followed from them,
 * each in its own month. The caller has locked these people.
 */
export async function fillInOpenings(
  transaction: EntityManager,
  rates: { membershipId: string; monthlyCents: number }[],
): Promise<void> {
  if (rates.length === 0) return;
  const lines = await transaction.query<UnknownLine[]>(
    `SELECT line.id, payment_id AS "paymentId", kind, line.months, "monthlyCents"
     FROM json_to_recordset($1) AS given ("membershipId" uuid, "monthlyCents" float8)
     JOIN payments ON membership_id = "membershipId" AND payments.cents IS NULL
     JOIN cashbook_lines AS line ON payment_id = payments.id ORDER BY line.id`,
    [JSON.stringify(rates)],
  );
  const balances = new Map<string, { cents: number; months: number; left: number }>();
  const amounts = lines.map(({ paymentId, kind, months, monthlyCents }) => {
    const balance = balances.get(paymentId);
    if (!balance) {
      const cents = Math.round(monthlyCents * months);
      balances.set(paymentId, { cents, months, left: months });
      return cents;
    }
    const cents = worthOfLast(balance.left, balance) - worthOfLast(balance.left - months, balance);
    balance.left -= months;
    return kind === 'opening-undone' ? -cents : cents;
  });

  const fill = (table: string, ids: string[], cents: number[]): Promise<unknown> =>
    transaction.query(
      `UPDATE ${table} SET cents = given.cents FROM unnest($1::bigint[], $2::int[]) AS given (id, cents)
       WHERE ${table}.id = given.id`,
      [ids, cents],
    );
  await fill(
    'cashbook_lines',
    lines.map(({ id }) => id),
    amounts,
  );
  await fill(
    'payments',
    [...balances.keys()],
    [...balances.values()].map(({ cents }) => cents),
  );
}
