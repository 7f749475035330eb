import { club } from '../club/club.js';
import { latestMove } from './moves/member-details.js';

// Who was a member when, by the rule of `STANDINGS`. The queries take the clock's time as `$1`. Their times are
// Portland's, and `infinity` for what has not ended.

const local = (instant: string): string => `(${instant} AT TIME ZONE '${club.timeZone}')`;

const IS_LIVE = 'EXISTS (SELECT FROM stripe_connections WHERE livemode)';

/** Times with a paid month left. An opening balance that was undone whole never was. */
const WITH_MONTHS = `
  SELECT membership_id, at AS began_at, ended_at, last_package, kind AS began_by,
    CASE WHEN kind = 'opening' THEN (SELECT plan_id FROM (${latestMove('turn.membership_id')}) AS moved) END AS plan_id
  FROM (
    SELECT *, lead(at) OVER turns AS ended_at, lead(package_month) OVER turns AS last_package FROM (
      SELECT id, membership_id, at, kind, months, package_month,
        sum(months) OVER (PARTITION BY membership_id ORDER BY at, id) AS balance
      FROM ledger AS entry WHERE kind <> 'opening' OR NOT EXISTS (
        SELECT FROM ledger AS other WHERE other.months = -entry.months
          AND (other.reverses = entry.source OR other.source = entry.reverses))
    ) AS entry WHERE (balance > 0) <> (balance > months) WINDOW turns AS (PARTITION BY membership_id ORDER BY at, id)
  ) AS turn WHERE balance > 0`;

/** Times with a subscription that would renew. The club knows nothing of the time before it was connected. */
const SUBSCRIBED = `
  SELECT membership_id, greatest(started_at, connected_at), CASE WHEN renews_at IS NULL THEN least(stopped_at, $1) END,
    NULL, CASE WHEN started_at < connected_at THEN 'opening' ELSE 'payment' END, plan_id
  FROM stripe_subscriptions JOIN stripe_customers AS customer ON customer.id = customer_id
  JOIN stripe_connections USING (livemode)
  WHERE plan_id IS NOT NULL AND (renews_at IS NOT NULL OR stopped_at >= connected_at) AND (livemode OR NOT ${IS_LIVE})`;

/** Those who only ever paid in Stripe's test mode, once the club is live. */
const TRIAL_RUNS = `
  SELECT membership_id FROM ledger
  WHERE months > 0 AND ${IS_LIVE} AND membership_id IN (SELECT membership_id FROM ledger WHERE is_test)
  GROUP BY membership_id HAVING bool_and(is_test)`;

const SPANS = `
  SELECT membership_id, person_id, ${local('since')} AS since, began_by, plan_id, last_package,
    ${local('began_at')} AS began_at, ${local(`least(ended_at, erased_at, 'infinity')`)} AS ended_at
  FROM (${WITH_MONTHS} UNION ALL ${SUBSCRIBED}) AS span JOIN memberships ON memberships.id = membership_id
  WHERE since IS NOT NULL AND (erased_at >= began_at OR person_id IS NOT NULL) AND membership_id NOT IN (${TRIAL_RUNS})`;

/**
 * Each unbroken time as a member. Someone who is back by the end of the next month never left, as when they pay by hand
 * after each package.
 *
 * - `membership_id`, and `person_id`, which is null after an erasure
 * - `began_at, ended_at`, and `last_package`: the month of the last package that used up their months
 * - `is_moved`: they were a member elsewhere first, from `since`. For anyone else that is `began_at`
 * - `is_gift`: it began with a gift. `plan_id`: that of its last subscription, or else the one that they were moved in with
 */
export const STAYS = `
  SELECT membership_id, person_id, min(began_at) AS began_at, max(ended_at) AS ended_at, max(last_package) AS last_package,
    bool_or(is_first AND began_by = 'opening') AS is_moved, bool_or(is_first AND began_by = 'gift') AS is_gift,
    min(CASE WHEN is_first AND began_by = 'opening' THEN least(since, began_at) ELSE began_at END) AS since,
    (array_agg(plan_id ORDER BY began_at DESC) FILTER (WHERE plan_id IS NOT NULL))[1] AS plan_id
  FROM (
    SELECT *, count(*) FILTER (WHERE is_first) OVER (PARTITION BY membership_id ORDER BY began_at) AS stay FROM (
      SELECT *, coalesce(began_at >= date_trunc('month', max(ended_at) OVER earlier) + interval '2 months', true) AS is_first
      FROM (${SPANS}) AS span
      WINDOW earlier AS (PARTITION BY membership_id ORDER BY began_at GROUPS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
    ) AS span
  ) AS span GROUP BY membership_id, person_id, stay`;

/** `membership_id, began_at, ended_at` */
export const PAUSES = `
  SELECT membership_id, ${local('paused_at')} AS began_at, ${local('resumed_at')} AS ended_at FROM past_pauses
  UNION ALL SELECT id, ${local('paused_at')}, ${local('least(pause_ends_at, $1)')} FROM memberships WHERE paused_at IS NOT NULL`;
