import { INVITED_FROM_LINE, STILL_INVITED } from '../subscribers/waitlist/line.service.js';

// Queries that other modules may join. None takes a parameter.

const BALANCE = `SELECT coalesce(sum(months), 0)::int AS months FROM ledger WHERE membership_id = memberships.id`;

/** A membership's main subscription: running before ended, a club plan before another price, then the newest. */
const SUBSCRIPTION = `
  SELECT subscription.* FROM stripe_subscriptions AS subscription
  JOIN stripe_customers AS customer ON customer.id = subscription.customer_id
  WHERE customer.membership_id = memberships.id
  ORDER BY subscription.state = 'ended', subscription.plan_id IS NULL, subscription.started_at DESC LIMIT 1`;

/** Everyone who is or was a member: `id, person_id, since, months, subscription_id, standing`. */
export const STANDINGS = `
  SELECT memberships.id, person_id, since, balance.months, subscription.id AS subscription_id,
    CASE
      WHEN balance.months <= 0 AND (subscription.renews_at IS NULL OR subscription.plan_id IS NULL) THEN 'ended'
      WHEN paused_at IS NOT NULL THEN 'paused'
      WHEN subscription.state = 'failing' THEN 'failing'
      ELSE 'member'
    END AS standing
  FROM memberships
  CROSS JOIN LATERAL (${BALANCE}) AS balance
  LEFT JOIN LATERAL (${SUBSCRIPTION}) AS subscription ON true
  WHERE person_id IS NOT NULL AND since IS NOT NULL`;

/** Those with paid months left or a subscription that will renew: `person_id`. */
export const MEMBERS = `SELECT person_id FROM (${STANDINGS}) AS standings WHERE standing <> 'ended'`;

/** Everyone who was invited, in turn or out of it: `person_id`. */
export const INVITED = `${INVITED_FROM_LINE}
  UNION SELECT person_id FROM memberships WHERE person_id IS NOT NULL AND invited_at IS NOT NULL`;

/** The invitations of those who have not become members: `person_id, invited_at`. Someone may have two. */
export const OPEN_INVITATIONS = `${STILL_INVITED}
  UNION ALL SELECT person_id, invited_at FROM memberships WHERE invited_at IS NOT NULL AND since IS NULL`;
