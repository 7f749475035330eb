import type { EntityManager } from 'typeorm';
import type { LedgerKind } from '../../club/membership.js';
import { UNEARNED } from '../cashbook/post.js';

/** What is left of the months that one row of the ledger added. */
export interface UnusedMonths {
  membershipId: string;
  source: string;
  kind: LedgerKind;
  months: number;
  /** What bought them, or null for months that were given. Its two amounts are null while they are not known. */
  payment: {
    id: string;
    cents: number | null;
    months: number;
    unearned: number | null;
    isTest: boolean;
  } | null;
}

/** Each member's, oldest first. The oldest months are used first, so a balance consists of the newest. */
export function unusedMonthsOf(manager: EntityManager, membershipIds: string[]): Promise<UnusedMonths[]> {
  return manager.query(
    `SELECT member.id AS "membershipId", added.source, added.kind,
       least(added.months, balance.months - added.later)::int AS months,
       (SELECT json_build_object('id', id::text, 'cents', cents, 'months', months, 'unearned', ${UNEARNED}, 'isTest', is_test)
        FROM payments WHERE membership_id = member.id AND pays_for = added.source) AS payment
     FROM (SELECT DISTINCT unnest($1::uuid[])) AS member (id)
     CROSS JOIN LATERAL (SELECT sum(months) AS months FROM ledger WHERE membership_id = member.id) AS balance
     CROSS JOIN LATERAL (
       SELECT id, source, kind, months, sum(months) OVER (ORDER BY id DESC) - months AS later FROM ledger AS added
       WHERE membership_id = member.id AND months > 0 AND NOT EXISTS (SELECT FROM ledger WHERE reverses = added.source)
     ) AS added
     WHERE added.later < balance.months ORDER BY added.id`,
    [membershipIds],
  );
}

export function byMembership(unused: UnusedMonths[]): Map<string, UnusedMonths[]> {
  const grouped = new Map<string, UnusedMonths[]>();
  for (const one of unused) grouped.set(one.membershipId, [...(grouped.get(one.membershipId) ?? []), one]);
  return grouped;
}
