import type { EntityManager } from 'typeorm';
import { StripeOpening } from './stripe-opening.entity.js';

/** What all the imports of one member say of their past at Stripe. */
export interface MovedIn {
  firstMonth: string;
  /** When the latest import was written. */
  at: Date;
  coversUntil: Date;
  /** Whether the months that they came with stand for this invoice. */
  covers(invoice: { id: string; paidAt: Date }): boolean;
  /** How much of it had gone back before the move. */
  returnedCents(invoiceId: string): number;
}

/** Null for a member who was not moved in. */
export async function movedIn(manager: EntityManager, membershipId: string): Promise<MovedIn | null> {
  const openings = await manager.find(StripeOpening, { where: { membershipId }, order: { movedAt: 'ASC' } });
  const [first, last] = [openings[0], openings.at(-1)];
  if (!first || !last) return null;
  // Where a sheet's months count over Stripe's, a later read of Stripe covers no renewal that was paid since.
  const read = openings.findLast(({ source }) => source === 'stripe');
  const { coversUntil, invoices, source } = read?.stripeCounts ? read : first;
  return {
    firstMonth: last.firstMonth,
    at: last.movedAt,
    coversUntil,
    covers: ({ id, paidAt }) => paidAt < coversUntil || (source === 'stripe' && id in invoices),
    returnedCents: (id) => Math.max(...openings.map((opening) => opening.invoices[id] ?? 0)),
  };
}

/** The membership whose import named this customer, if any did. */
export async function membershipNaming(
  manager: EntityManager,
  customerId: string,
): Promise<string | undefined> {
  const [named] = await manager.query<{ id: string }[]>(
    'SELECT membership_id AS id FROM stripe_openings WHERE customer_ids @> ARRAY[$1] ORDER BY moved_at LIMIT 1',
    [customerId],
  );
  return named?.id;
}

/** SQL for `stripe_customers.is_moved`, given a membership's id. */
export const isMoved = (membershipId: string): string =>
  `EXISTS (SELECT FROM stripe_openings WHERE membership_id = ${membershipId})`;

/** How many subscribers paid before the club had a key, and have been neither moved in nor settled by hand. */
export async function countUnmoved(manager: EntityManager): Promise<number> {
  const [{ count }] = await manager.query<[{ count: number }]>(
    `SELECT count(DISTINCT customer_id)::int FROM payment_reviews WHERE problem = 'opening-balance' AND settled_at IS NULL`,
  );
  return count;
}
