import type { EntityManager } from 'typeorm';
import { earnPackages } from './earnings.js';

/** A package that left, though a restore took its row out of the ledger. */
export interface LostPackage {
  id: string;
  personId: string;
  month: string;
  madeAt: string;
}

/** Sorts those that have not been charged by whether their holder has a paid month for them, oldest first. */
export async function coverage(
  manager: EntityManager,
  packages: LostPackage[],
): Promise<{ covered: LostPackage[]; uncovered: LostPackage[] }> {
  const rows = await manager.query<(LostPackage & { isCovered: boolean })[]>(
    `SELECT lost.*, paid.months >= row_number() OVER (PARTITION BY "personId" ORDER BY month) AS "isCovered"
     FROM (SELECT DISTINCT ON ("personId", month) * FROM jsonb_to_recordset($1)
       AS given (id uuid, "personId" uuid, month text, "madeAt" text)) AS lost
     CROSS JOIN LATERAL (
       SELECT coalesce(sum(months), 0) AS months, count(*) FILTER (WHERE package_month = lost.month) AS charges
       FROM ledger JOIN memberships ON memberships.id = membership_id WHERE person_id = lost."personId"
     ) AS paid
     WHERE paid.charges = 0`,
    [JSON.stringify(packages)],
  );
  return { covered: rows.filter((row) => row.isCovered), uncovered: rows.filter((row) => !row.isCovered) };
}

/** Uses a month for each, once, where there is one. The caller has locked these people. A pause is no obstacle. */
export async function chargeLate(transaction: EntityManager, packages: LostPackage[]): Promise<void> {
  const { covered } = await coverage(transaction, packages);
  const personIds = covered.map(({ personId }) => personId);
  await earnPackages(transaction, personIds, () =>
    transaction.query(
      `INSERT INTO ledger (membership_id, source, kind, months, at, package_month)
     SELECT memberships.id, 'package:' || given.id, 'package', -1, "madeAt", month
     FROM jsonb_to_recordset($1) AS given (id uuid, "personId" uuid, month text, "madeAt" timestamptz)
     JOIN memberships ON person_id = "personId" ORDER BY month ON CONFLICT DO NOTHING
     RETURNING membership_id AS "membershipId", at`,
      [JSON.stringify(covered)],
    ),
  );
}
