import type { Standing } from '../club/membership.js';
import { INVITED_FROM_LINE, STILL_INVITED } from '../subscribers/waitlist/line.service.js';

// Queries that other modules may join. None takes a parameter.

const SUBSCRIPTIONS = `
  SELECT subscription.*, membership_id
  FROM stripe_subscriptions AS subscription JOIN stripe_customers AS customer ON customer.id = customer_id`;

const rankOf = (one: string): string =>
  `(${one}.state <> 'ended', ${one}.plan_id IS NOT NULL, ${one}.started_at, ${one}.id)`;

/**
 * Each membership's main subscription: running before ended, a club plan before another price, then the newest.
 * As a join, Postgres can answer it for one member from indexes, and for all of them in one pass.
 */
const MAIN_SUBSCRIPTIONS = `
  SELECT * FROM (${SUBSCRIPTIONS}) AS main WHERE NOT EXISTS (
    SELECT FROM (${SUBSCRIPTIONS}) AS other
    WHERE other.membership_id = main.membership_id AND ${rankOf('other')} > ${rankOf('main')})`;

/** Everyone who is or was a member: `id, person_id, since, months, subscription_id, standing`. */
export const STANDINGS = `
  SELECT memberships.id, person_id, since, coalesce(total.months, 0) AS months, subscription.id AS subscription_id,
    CASE
      WHEN coalesce(total.months, 0) <= 0 AND (subscription.renews_at IS NULL OR subscription.plan_id IS NULL) THEN 'ended'
      WHEN paused_at IS NOT NULL THEN 'paused'
      WHEN subscription.state = 'failing' THEN 'failing'
      ELSE 'member'
    END AS standing
  FROM memberships
  LEFT JOIN ledger_totals AS total ON total.membership_id = memberships.id
  LEFT JOIN (${MAIN_SUBSCRIPTIONS}) AS subscription ON subscription.membership_id = memberships.id
  WHERE person_id IS NOT NULL AND since IS NOT NULL`;

/**
 * The rows of `STANDINGS` that can have each of the rare standings. Postgres cannot tell that from the `CASE`, and would
 * work out every member's to find a few.
 */
export const RARE_STANDINGS: Partial<Record<Standing | '', string>> = {
  paused: `${STANDINGS} AND paused_at IS NOT NULL`,
  failing: `${STANDINGS} AND subscription.state = 'failing'`,
};

/** Those with paid months left or a subscription that will renew: `person_id`. */
export const MEMBERS = `SELECT person_id FROM (${STANDINGS}) AS standings WHERE standing <> 'ended'`;

/** Those whose subscription was canceled and still runs, so that they can keep it, here or at Stripe: `person_id`. */
export const MAY_STAY = `
  SELECT person_id FROM (${SUBSCRIPTIONS}) AS subscription JOIN memberships ON memberships.id = membership_id
  WHERE person_id IS NOT NULL AND state <> 'ended' AND renews_at IS NULL AND subscription.plan_id IS NOT NULL`;

/** Everyone who was invited, in turn or out of it: `person_id`. */
export const INVITED = `${INVITED_FROM_LINE}
  UNION ALL SELECT person_id FROM memberships WHERE person_id IS NOT NULL AND invited_at IS NOT NULL
    AND NOT EXISTS (${INVITED_FROM_LINE} AND person_id = memberships.person_id)`;

/** The invitations of those who have not become members: `person_id, invited_at`. Someone may have two. */
export const OPEN_INVITATIONS = `${STILL_INVITED}
  UNION ALL SELECT person_id, invited_at FROM memberships WHERE invited_at IS NOT NULL AND since IS NULL`;
