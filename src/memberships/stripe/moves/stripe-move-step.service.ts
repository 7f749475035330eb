import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { stripeCounts } from '../../moves/member-row.js';
import { MoveSteps, type Move, type MovedRow, type MoveStep } from '../../moves/move-steps.service.js';
import { StripeGateway } from '../stripe-gateway.service.js';
import { customerTask, StripeTasks } from '../stripe-tasks.service.js';
import { isMoved } from './moved-in.js';
import { ABOUT_INVOICES } from './moved-invoices.service.js';
import { MovedPrices } from './moved-prices.service.js';
import type { StripeDetails } from './subscribers.js';

const detailsOf = ({ row }: MovedRow): StripeDetails | undefined => row.stripe as StripeDetails | undefined;

/** Stripe's part in moving members in, from a sheet or from Stripe. It sends Stripe nothing, and neither does its undoing. */
@Injectable()
export class StripeMoveStep implements MoveStep {
  constructor(
    private readonly prices: MovedPrices,
    private readonly tasks: StripeTasks,
    private readonly gateway: StripeGateway,
    steps: MoveSteps,
  ) {
    steps.register(this);
  }

  async write(transaction: EntityManager, all: MovedRow[], move: Move): Promise<void> {
    const isFromStripe = move.source === 'stripe';
    const moved = all.filter(({ outcome }) => outcome !== 'kept' && (isFromStripe || outcome !== 'same'));
    // In a rehearsal, a sheet's new people have no invoice here to cover.
    await open(
      transaction,
      move.isRehearsal && !isFromStripe ? moved.filter(({ known }) => known) : moved,
      move,
    );
    if (!this.gateway.isOn) return;
    if (isFromStripe) await link(transaction, moved);
    const prices = all.flatMap((one) => detailsOf(one)?.prices ?? []);
    const answered = await this.prices.write(transaction, prices, move.importId);
    await settleReviews(transaction, move);

    // Those of whom the import cannot know all: a sheet's new customers, and whoever has paid, is paused or has an invoice listed.
    const unsure = await transaction.query<{ id: string }[]>(
      `WITH opened AS (SELECT membership_id, customer_ids FROM stripe_openings WHERE import_id = $1)
       (SELECT unnest(customer_ids) AS id FROM opened EXCEPT SELECT id FROM stripe_customers)
       UNION SELECT id FROM stripe_customers AS customer JOIN opened USING (membership_id)
         WHERE EXISTS (SELECT FROM ledger WHERE membership_id = customer.membership_id AND kind = 'payment')
           OR membership_id IN (SELECT id FROM memberships WHERE paused_at IS NOT NULL)
           OR id IN (SELECT customer_id FROM payment_reviews WHERE settled_at IS NULL AND problem = ANY($2))
       UNION SELECT customer_id FROM payment_reviews WHERE settled_at IS NULL AND price_id = ANY($3)`,
      [move.importId, ABOUT_INVOICES, answered],
    );
    await this.tasks.add(
      transaction,
      unsure.map(({ id }) => customerTask('found', id)),
    );
    // It finds what has happened at Stripe since the read.
    if (moved.length > 0) await this.tasks.reconcile(transaction);
  }

  async undo(transaction: EntityManager, _: string[], importId: string): Promise<void> {
    const [opened] = await transaction.query<[{ id: string; customerIds: string[] }[], number]>(
      'DELETE FROM stripe_openings WHERE import_id = $1 RETURNING membership_id AS id, customer_ids AS "customerIds"',
      [importId],
    );
    await this.prices.undo(transaction, importId);
    const customers = await transaction.query<{ id: string; isMoved: boolean }[]>(
      `SELECT id, is_moved AS "isMoved" FROM stripe_customers AS customer
       WHERE membership_id = ANY($1) AND NOT ${isMoved('customer.membership_id')}`,
      [opened.map(({ id }) => id)],
    );
    const linked = customers.filter((customer) => customer.isMoved).map(({ id }) => id);
    await transaction.query(
      `DELETE FROM payment_reviews WHERE customer_id = ANY($1) AND problem <> 'no-address'`,
      [linked],
    );
    await transaction.query(
      'UPDATE payment_reviews SET settled_at = NULL, is_moved = false WHERE is_moved AND customer_id = ANY($1)',
      [customers.map(({ id }) => id)],
    );
    await transaction.query('DELETE FROM stripe_subscriptions WHERE customer_id = ANY($1)', [linked]);
    await transaction.query('DELETE FROM stripe_customers WHERE id = ANY($1)', [linked]);
  }
}

/** A row that changes nothing must cover no renewal that was paid since its source was last read. */
async function open(transaction: EntityManager, moved: MovedRow[], move: Move): Promise<void> {
  const given = moved.map((one) => ({
    id: one.membershipId,
    until: detailsOf(one)?.coversUntil,
    invoices: detailsOf(one)?.invoices,
    customers: one.row.customerIds,
    counts: stripeCounts(one.sources ?? {}, one.details.firstMonth),
    same: one.outcome === 'same',
  }));
  await transaction.query(
    `INSERT INTO stripe_openings
       (membership_id, import_id, source, moved_at, first_month, covers_until, invoices, customer_ids, stripe_counts)
     SELECT id, $2, $3, $4, $5, coalesce(until, $6), coalesce(invoices, '{}'), customers, counts AND NOT same
     FROM json_to_recordset($1) AS given (
       id uuid, until timestamptz, invoices jsonb, customers text[], counts boolean, same boolean)
     WHERE NOT same OR NOT EXISTS (SELECT FROM stripe_openings WHERE membership_id = given.id AND source = $3)`,
    [JSON.stringify(given), move.importId, move.source, move.at, move.firstMonth, move.readAt],
  );
}

/** A customer who is somebody's already stays theirs. A copy that the club has is newer than the read, and stays too. */
async function link(transaction: EntityManager, moved: MovedRow[]): Promise<void> {
  const customers = moved.flatMap((one) =>
    one.row.customerIds.map((id) => ({ id, member: one.membershipId, livemode: detailsOf(one)?.livemode })),
  );
  await transaction.query(
    `INSERT INTO stripe_customers (id, membership_id, livemode, is_moved)
     SELECT *, true FROM json_to_recordset($1) AS given (id text, member uuid, livemode boolean) ON CONFLICT DO NOTHING`,
    [JSON.stringify(customers)],
  );
  await transaction.query(
    `INSERT INTO stripe_subscriptions (id, customer_id, state, price_id, started_at, renews_at, ends_at, cents, months)
     SELECT *, 0, 1 FROM json_to_recordset($1) AS given (id text, "customerId" text, state text, "priceId" text,
       "startedAt" timestamptz, "renewsAt" timestamptz, "endsAt" timestamptz)
     ON CONFLICT DO NOTHING`,
    [JSON.stringify(moved.flatMap((one) => detailsOf(one)?.subscriptions ?? []))],
  );
}

/** Takes off the list under Payments what the import has answered. A refund that the read did not see stays. */
async function settleReviews(transaction: EntityManager, { importId, at }: Move): Promise<void> {
  await transaction.query(
    `UPDATE payment_reviews AS review SET settled_at = $2, is_moved = true
     FROM stripe_customers AS customer JOIN stripe_openings AS opening USING (membership_id)
     WHERE import_id = $1 AND customer.id = review.customer_id AND settled_at IS NULL AND CASE problem
       WHEN 'refund-of-uncounted' THEN opening.source = 'sheet' OR (invoices ->> stripe_id)::int >= cents
       ELSE problem IN ('opening-balance', 'no-address') END`,
    [importId, at],
  );
}
