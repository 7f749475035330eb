import type { EntityManager } from 'typeorm';
import { post, type NewLine } from '../cashbook/post.js';
import { worthOfLast } from '../cashbook/shares.js';
import { byMembership, unusedMonthsOf, type UnusedMonths } from './unused-months.js';

/**
 * Takes a member's oldest months out of `unused`, and gives the lines of what that earns. A package earns an equal
 * share of what its payment has left. A month that is taken back earns only as much of its share as was not refunded.
 */
export function earn(
  unused: UnusedMonths[],
  count: number,
  kind: 'package' | 'taken-back',
  at: Date,
): NewLine[] {
  const lines: NewLine[] = [];
  for (const oldest of unused) {
    const months = Math.min(count, oldest.months);
    if (months === 0) continue;
    const { payment } = oldest;
    const before = oldest.months;
    oldest.months -= months;
    count -= months;
    if (!payment) continue;
    const line = { paymentId: payment.id, kind, months, at };
    if (payment.cents === null || payment.unearned === null) {
      lines.push({ ...line, cents: null });
      continue;
    }
    const sum =
      kind === 'package'
        ? { cents: payment.unearned, months: before }
        : { cents: payment.cents, months: payment.months };
    const cents = Math.max(0, payment.unearned - worthOfLast(oldest.months, sum));
    payment.unearned -= cents;
    lines.push({ ...line, cents });
  }
  return lines;
}

/** Runs `charge`, which writes these people's packages in the ledger, and books what each of them earns. */
export async function earnPackages(
  transaction: EntityManager,
  personIds: string[],
  charge: () => Promise<{ membershipId: string; at: Date }[]>,
): Promise<number> {
  const members = await transaction.query<{ id: string }[]>(
    'SELECT id FROM memberships WHERE person_id = ANY($1)',
    [personIds],
  );
  const unused = byMembership(
    await unusedMonthsOf(
      transaction,
      members.map(({ id }) => id),
    ),
  );
  const charged = await charge();
  await post(
    transaction,
    charged.flatMap(({ membershipId, at }) => earn(unused.get(membershipId) ?? [], 1, 'package', at)),
  );
  return charged.length;
}
