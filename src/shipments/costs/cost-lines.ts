import {
  CLUB_BATCHES,
  CORRECTIONS,
  PARTNER_NAMES,
  PAYOUT_LINES,
  stockLines,
  termsOn,
} from '../../partners/costs/stock-lines.js';

/**
 * Lines like those of `stockLines`, for what is spent at counters. A batch's running total is rounded, and never a
 * redemption, so parts and undos add up to the cent.
 */
const spendingLines = (today: string): string => `
  SELECT day, partner_id, batch_id, NULL::uuid AS payout_id, kind, 0 AS cards, cents::float8 AS value_cents, '' AS note,
    is_known, change::float8 AS cost, 0::float8 AS stock, change::float8 AS owed
  FROM (
    SELECT *, payable_so_far - coalesce(lag(payable_so_far) OVER (PARTITION BY partner_id, batch_id ORDER BY day, step), 0) AS change
    FROM (
      SELECT event.*, partner_id, payable IS NOT NULL AS is_known,
        CASE WHEN payable <> 'redeemed' THEN 0 ELSE round(coalesce(cost_cents, card_cents)
          * sum(cents) OVER (PARTITION BY partner_id, batch_id ORDER BY day, step) / card_cents) END AS payable_so_far
      FROM (
        SELECT batch_id, day, 0 AS step, 'correction' AS kind, 0 AS cents FROM (${CORRECTIONS}) AS correction
        UNION ALL SELECT batch_id, day, 1, 'spent', cents FROM spending_tallies
      ) AS event
      JOIN (${CLUB_BATCHES} OFFSET 0) AS batch ON batch.id = batch_id
      LEFT JOIN LATERAL (${termsOn('event.batch_id', 'day')}) AS terms ON true
      WHERE day <= '${today}'
    ) AS moment
  ) AS changes WHERE cents <> 0 OR change <> 0`;

/** All lines as `stockLines` describes them, with their `month`. For sums that must tell which batches are unknown. */
export const countedLines = (today: string): string => `
  SELECT *, to_char(day, 'YYYY-MM') AS month
  FROM (${stockLines(today)} UNION ALL ${spendingLines(today)} UNION ALL ${PAYOUT_LINES}) AS line`;

const cents = (figure: string): string =>
  `CASE WHEN is_known OR ${figure} = 0 THEN ${figure} END AS ${figure}_cents`;

/**
 * The dated lines that add up to Card cost, Stock and Owed to partners: `day, month, partner_id, partner, batch_id,
 * payout_id, kind, cards, value_cents, note`, and `cost_cents, stock_cents, owed_cents`, which are null when unknown.
 * `today` is the clock's date. The query takes no parameter.
 */
export const costLines = (today: string): string => `
  SELECT day, month, partner_id, name AS partner, batch_id, payout_id, kind, cards, value_cents, note,
    ${cents('cost')}, ${cents('stock')}, ${cents('owed')}
  FROM (${countedLines(today)}) AS line JOIN (${PARTNER_NAMES}) AS partner ON partner.id = partner_id`;
