import type { EntityManager } from 'typeorm';
import type { PortlandDay } from '../../club/calendar.js';
import { club } from '../../club/club.js';
import { LEAST_DAYS_LEFT } from '../stock/stock.service.js';

// The partners' side of the books, as queries that take no parameter.
//
// A line has `day, partner_id, batch_id, payout_id, kind, cards, value_cents, note, is_known`, and then `cost, stock,
// owed`: what it adds to each of those figures, in cents. Where the batch's cost is not known, a card counts as one
// cent and as payable in every way, so that an amount other than 0 marks a figure that is unknown.

const dayOf = (instant: string): string => `(${instant} AT TIME ZONE '${club.timeZone}')::date`;

/** `cost_cents, payable` of a batch on a day, or no row while they are unknown. */
export const termsOn = (batchId: string, day: string): string => `
  SELECT cost_cents, payable FROM batch_terms
  WHERE batch_terms.batch_id = ${batchId} AND (corrected_on IS NULL OR corrected_on <= ${day})
  ORDER BY id DESC LIMIT 1`;

/** `batch_id, day` */
export const CORRECTIONS =
  'SELECT batch_id, corrected_on AS day FROM batch_terms WHERE corrected_on IS NOT NULL';

/** `id, partner_id, card_cents`. The cards of such a batch are all worth the same. */
export const CLUB_BATCHES = `
  SELECT id, partner_id,
    (SELECT sum(value_cents) / nullif(sum(cards), 0) FROM code_lots WHERE batch_id = code_batches.id) AS card_cents
  FROM code_batches WHERE made_by_club`;

/** `id, batch_id` */
export const CODE_BATCHES = 'SELECT id, batch_id FROM card_codes';

/** `id, name` */
export const PARTNER_NAMES = 'SELECT id, name FROM partners';

/** A list that is added again after a restore has codes that left before it came. */
const LOTS = `
  SELECT lot.*, partner_id, least(${dayOf('created_at')}, left_on) AS added_on, expires_on - ${LEAST_DAYS_LEFT - 1} AS stale_on
  FROM code_lots AS lot JOIN code_batches ON code_batches.id = batch_id WHERE cards > 0`;

/** All that can befall a lot: `day, step, kind`. The step orders a day's events. */
const EVENTS = `
  SELECT day, 0 AS step, 'correction' AS kind FROM (${CORRECTIONS}) AS correction WHERE batch_id = lot.batch_id
  UNION ALL VALUES (added_on, 1, 'added'), (left_on, 2, fate), (greatest(added_on, stale_on), 4, 'expired')
  UNION ALL SELECT day, 3, kind
  FROM partner_closings, LATERAL (VALUES (closed_on, 'closed'), (reopened_on, 'reopened')) AS turn (day, kind)
  WHERE partner_id = lot.partner_id`;

/** Where a lot is after an event. `lost` is unsent, and no longer fit to send. */
const STATE = `
  CASE WHEN (left_on, 2) <= (day, step) THEN fate
    WHEN (stale_on, 4) <= (day, step) OR (lot.partner_id IN (SELECT partner_id FROM partner_closings) AND EXISTS (
      SELECT FROM partner_closings WHERE partner_id = lot.partner_id AND (closed_on, 3) <= (day, step)
        AND (reopened_on IS NULL OR (reopened_on, 3) > (day, step)))) THEN 'lost'
    ELSE 'stock' END`;

/** Whether a card counts toward each figure. This is the rule of the books. */
const COUNTS_TOWARD = {
  cost: `state = 'sent' AND payable IS DISTINCT FROM 'redeemed'
    OR state IN ('lost', 'set-aside') AND coalesce(payable = 'bought', true)`,
  stock: `state = 'stock' AND coalesce(payable = 'bought', true)`,
  owed: `state = 'sent' AND coalesce(payable = 'sent', true)`,
};

const CHANGES = Object.entries(COUNTS_TOWARD).map(([figure, counts]) => {
  const amount = `(${counts})::int * cards * coalesce(cost_cents, 1)::bigint`;
  return `${amount} - coalesce(lag(${amount}) OVER life, 0) AS ${figure}`;
});

/**
 * A line for each batch, day and kind of event, up to `today`. Each lot is valued after each event of its life, and a
 * line is the difference from the event before. So nothing that happens later can change an earlier day.
 */
export const stockLines = (today: string): string => `
  SELECT day, partner_id, batch_id, NULL::uuid AS payout_id, kind, sum(cards)::int AS cards,
    sum(value_cents)::float8 AS value_cents, '' AS note, is_known,
    sum(cost)::float8 AS cost, sum(stock)::float8 AS stock, sum(owed)::float8 AS owed
  FROM (
    SELECT day, partner_id, batch_id, kind, cards, value_cents, payable IS NOT NULL AS is_known,
      state IS DISTINCT FROM lag(state) OVER life AS has_moved, ${CHANGES.join(', ')}
    FROM (
      SELECT lot.*, event.*, ${STATE} AS state FROM (${LOTS}) AS lot CROSS JOIN LATERAL (${EVENTS}) AS event
      WHERE (day, step) >= (added_on, 1) AND day <= '${today}'
      OFFSET 0 -- Works the state out once, and not at each mention.
    ) AS moment LEFT JOIN LATERAL (${termsOn('moment.batch_id', 'day')}) AS terms ON true
    WINDOW life AS (PARTITION BY partner_id, batch_id, expires_on, fate, left_on ORDER BY day, step)
  ) AS change
  WHERE has_moved OR (cost, stock, owed) <> (0, 0, 0) GROUP BY day, partner_id, batch_id, kind, is_known`;

export const PAYOUT_LINES = `
  SELECT ${dayOf('at')} AS day, partner_id, NULL::uuid AS batch_id, id AS payout_id,
    CASE WHEN reverses_id IS NULL THEN 'payout' ELSE 'reversal' END AS kind, 0 AS cards, 0::float8 AS value_cents, note,
    true AS is_known, 0::float8 AS cost, 0::float8 AS stock, -cents::float8 AS owed
  FROM payouts`;

/** The day of the first line, or null. It spares working the lines out. */
export const FIRST_DAY = `least((SELECT min(added_on) FROM (${LOTS}) AS lot), (SELECT ${dayOf('min(at)')} FROM payouts))`;

/** Whether the books would read otherwise without this partner's cards. */
export async function isInTheBooks(
  manager: EntityManager,
  partnerId: string,
  today: PortlandDay,
): Promise<boolean> {
  const months = await manager.query<unknown[]>(
    `SELECT FROM (${stockLines(today.date)}) AS line WHERE partner_id = $1 AND is_known
     GROUP BY to_char(day, 'YYYY-MM') HAVING (sum(cost), sum(stock)) <> (0, 0)`,
    [partnerId],
  );
  return months.length > 0;
}
