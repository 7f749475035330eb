import type { EntityManager } from 'typeorm';
import { worthOfLast } from '../cashbook/shares.js';
import { STANDINGS } from '../standings.js';
import { earn } from './earnings.js';
import { byMembership, unusedMonthsOf } from './unused-months.js';

export interface ExpectedMember {
  personId: string;
  /** How many of their months earlier packages will use first. */
  used: number;
}

/**
 * What one more package for each of these members will earn, or null when that is not known. Someone with no month
 * left by then earns the first share of their renewal, at its full price.
 */
export async function expectedEarnings(
  manager: EntityManager,
  expected: ExpectedMember[],
): Promise<number | null> {
  const members = await manager.query<{ id: string; used: number; cents: number; months: number }[]>(
    `SELECT standings.id, used, coalesce(cents, 0) AS cents, greatest(subscription.months, 1) AS months
     FROM json_to_recordset($1) AS given ("personId" uuid, used int) JOIN (${STANDINGS}) AS standings ON person_id = "personId"
     LEFT JOIN stripe_subscriptions AS subscription ON subscription.id = subscription_id`,
    [JSON.stringify(expected)],
  );
  const all = byMembership(
    await unusedMonthsOf(
      manager,
      members.map(({ id }) => id),
    ),
  );
  const at = new Date();
  let total = 0;
  for (const { id, used, ...renewal } of members) {
    const unused = all.get(id) ?? [];
    for (let month = 0; month < used; month++) earn(unused, 1, 'package', at);
    const cents = unused.some(({ months }) => months > 0)
      ? earn(unused, 1, 'package', at)[0]?.cents
      : renewal.cents - worthOfLast(renewal.months - 1, renewal);
    if (cents === null) return null;
    total += cents ?? 0;
  }
  return total;
}
