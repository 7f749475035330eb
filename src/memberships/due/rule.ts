import { isMonth, monthEnd, shipmentTime } from '../../club/shipment-dates.js';

const sqlInstant = (instant: Date): string => `'${instant.toISOString()}'::timestamptz`;

const wasPausedAt = (instant: string): string => `(
  coalesce(memberships.paused_at <= ${instant} AND coalesce(pause_ends_at, 'infinity') > ${instant}, false)
  OR EXISTS (
    SELECT FROM past_pauses AS pause
    WHERE membership_id = memberships.id AND pause.paused_at <= ${instant} AND resumed_at > ${instant}))`;

/** Their paid months, by the ledger's rows whose time is as `when` says. For most members that is every row. */
const monthsBy = (when: string): string => `CASE WHEN total.last_at ${when} THEN total.months ELSE (
  SELECT sum(months) FROM ledger WHERE membership_id = memberships.id AND at ${when}) END`;

const lacksPackageOf = (month: string): string => `
  CASE WHEN total.last_package > '${month}'
    THEN (SELECT count(*) = 0 FROM ledger WHERE membership_id = memberships.id AND package_month = '${month}')
    ELSE total.last_package IS DISTINCT FROM '${month}' END`;

/** A subscription that begins after the hour is a joining, and none of its invoices that month is a renewal. */
const subscriptionsBegunBy = (hour: string): string => `
  stripe_subscriptions AS subscription JOIN stripe_customers AS customer ON customer.id = customer_id
  WHERE customer.membership_id = memberships.id AND started_at < ${hour}`;

/** Even if the money has gone back since. The day to spare is for short months, and for Stripe's counting in UTC. */
const PERIOD_WAS_PAID = `EXISTS (
  SELECT FROM ledger WHERE membership_id = memberships.id AND kind = 'payment'
    AND at > renews_at - make_interval(months => subscription.months, days => 1))`;

/** With no paid month left, a renewal that was put off is brought back, and one that a pause skips is billed at its end. */
const RENEWAL = `CASE WHEN paid.months > 0 THEN renews_at
  WHEN pause_ends_at IS NOT NULL AND put_off_from IS NULL AND NOT ${PERIOD_WAS_PAID} THEN pause_ends_at
  ELSE greatest(least(renews_at, put_off_from), pause_ends_at) END`;

interface Options {
  /** Keeps those who paused after this time, for asking who could have had the package since. */
  pausedAfter?: Date;
  /** Keeps those who are skipping the month, for asking what taking that back would give them. */
  withSkipping?: boolean;
}

/**
 * Who is due a month's package. Every run, page, mail and forecast reads this query, and nothing else decides it.
 * It has a row for each member who could still have the package or, once the month is over, who went without:
 *
 * - `person_id, since`, and `months`, their paid months
 * - `due_at`: from when it is theirs, or null if it is not. Before the hour, that is how things stand today
 * - `is_newcomer`: they have a month, but only a Send now can give them this package, or has
 * - `renews_at`: when a renewal that is still to come will make it theirs
 *
 * Whatever bars a member from a month, whoever asks, belongs in the innermost `WHERE`.
 */
export function dueIn(month: string, now: Date, { pausedAfter, withSkipping }: Options = {}): string {
  if (!isMonth(month)) throw new Error(`${month} is not a month`);
  const [hour, end] = [sqlInstant(shipmentTime(month)), sqlInstant(monthEnd(month))];
  const sendNow = `(SELECT at FROM send_now_hours WHERE month = '${month}')`;
  const isOver = now >= monthEnd(month);
  const notPaused = pausedAfter
    ? `(paused_at > ${sqlInstant(pausedAfter)}) IS NOT FALSE`
    : 'paused_at IS NULL';
  const backInTime = `pause_ends_at <= ${sqlInstant(now)} OR (pause_ends_at < ${end} AND NOT ${wasPausedAt(hour)})`;
  const renewing = `${subscriptionsBegunBy(hour)}
    AND state IN ('active', 'paused') AND plan_id IS NOT NULL AND renews_at IS NOT NULL`;
  const notSkipping = `NOT EXISTS (SELECT FROM skipped_months WHERE membership_id = memberships.id AND month = '${month}')`;

  return `
    SELECT person_id, since, months,
      CASE WHEN least(by_hour, by_send_now) IS NOT NULL THEN greatest(least(by_hour, by_send_now), back_at) END AS due_at,
      months > 0 AND by_hour IS NULL AS is_newcomer, renews_at
    FROM (
      SELECT person_id, since, paid.months, ${isOver ? 'NULL::timestamptz' : 'pause_ends_at'} AS back_at,
        CASE WHEN paid.months <= 0 OR ${wasPausedAt(hour)} THEN NULL WHEN paid.at_hour > 0 THEN ${hour} ELSE (
          SELECT min(at) FROM ledger AS renewal
          WHERE membership_id = memberships.id AND kind = 'payment' AND at >= ${hour} AND at < ${end} AND EXISTS (
            SELECT FROM ${subscriptionsBegunBy(hour)} AND (state <> 'ended' OR ends_at >= renewal.at))
        ) END AS by_hour,
        CASE WHEN paid.months > 0 AND paid.at_send_now > 0 AND NOT ${wasPausedAt(sendNow)} THEN ${sendNow}
        END AS by_send_now,
        CASE WHEN EXISTS (SELECT FROM ${renewing}) AND NOT ${wasPausedAt(hour)}
          THEN (SELECT min(greatest(${RENEWAL}, ${hour})) FROM ${renewing} AND ${RENEWAL} < ${end})
        END AS renews_at
      FROM memberships LEFT JOIN ledger_totals AS total ON total.membership_id = memberships.id CROSS JOIN LATERAL (
        SELECT coalesce(${isOver ? monthsBy(`< ${end}`) : 'total.months'}, 0)::int AS months, ${monthsBy(`< ${hour}`)} AS at_hour,
          CASE WHEN ${sendNow} IS NOT NULL THEN ${monthsBy(`<= ${sendNow}`)} END AS at_send_now
      ) AS paid
      WHERE person_id IS NOT NULL AND first_month <= '${month}' AND ${lacksPackageOf(month)}
        ${isOver ? '' : `AND (${notPaused} OR ${backInTime})`} ${withSkipping ? '' : `AND ${notSkipping}`}
    ) AS members`;
}
