import { club } from '../../club/club.js';
import type { MemberDetails } from '../../club/member-imports.js';
import { OLD_PACKAGES } from '../ledger/ledger-row.entity.js';
import { STANDINGS } from '../standings.js';

/** The latest row of `moved_members` for the membership with this id. */
export const latestMove = (membershipId: string): string =>
  `SELECT * FROM moved_members WHERE membership_id = ${membershipId} ORDER BY version DESC LIMIT 1`;

/** A pause ends with its membership, unless that may go on at Stripe. */
const PAUSED = `paused_at IS NOT NULL AND (standing <> 'ended' OR (moved.customer_ids <> '{}') IS TRUE)`;

const LAST_PAYMENT = `
  SELECT cents, months FROM ledger
  WHERE membership_id = memberships.id AND months > 0 AND cents > 0 AND kind IN ('payment', 'operator')
  ORDER BY at DESC, id DESC LIMIT 1`;

/**
 * Everyone who is or was a member, as they stand in this month: `person_id`, `membership_id`, `email`, the columns of
 * `MemberDetails`, and `served`, the month of their last package. A preview compares with it, and the export writes it.
 */
export const memberDetails = (thisMonth: string): string => `
  SELECT memberships.person_id, memberships.id AS membership_id, email, name, notes, memberships.since,
    standings.months AS "monthsLeft", first_month AS "firstMonth",
    coalesce(subscription.plan_id, moved.plan_id) AS "planId",
    coalesce(payment.cents, moved.paid_cents) AS "paidCents",
    coalesce(payment.months, moved.paid_months) AS "paidMonths",
    ${PAUSED} AS paused,
    CASE WHEN ${PAUSED} THEN to_char(pause_ends_at AT TIME ZONE '${club.timeZone}', 'YYYY-MM-DD') END AS "resumesOn",
    ARRAY(SELECT month FROM skipped_months WHERE membership_id = memberships.id AND month >= '${thisMonth}' ORDER BY 1) AS skips,
    ARRAY(SELECT id COLLATE "C" FROM stripe_customers WHERE membership_id = memberships.id AND NOT deleted
      UNION SELECT unnest(moved.customer_ids) ORDER BY 1) AS "customerIds",
    (SELECT max(package_month) FROM ledger WHERE membership_id = memberships.id) AS served
  FROM (${STANDINGS}) AS standings JOIN memberships USING (id) JOIN people ON people.id = memberships.person_id
  LEFT JOIN stripe_subscriptions AS subscription ON subscription.id = subscription_id
  LEFT JOIN LATERAL (${latestMove('memberships.id')}) AS moved ON true
  LEFT JOIN LATERAL (${LAST_PAYMENT}) AS payment ON true`;

/** As SQL: the `MemberDetails` in a row of `memberDetails` with this alias. */
export const detailsIn = (alias: string): string => `
  to_jsonb(${alias}) - ARRAY['person_id', 'membership_id', 'email', 'served']
    || jsonb_build_object('since', to_char(${alias}.since AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'))`;

/** As SQL, for a row of the ledger: a move wrote it. */
export const IS_OF_A_MOVE = `(kind = 'opening' OR starts_with(source, '${OLD_PACKAGES}'))`;

/** As SQL: a package, a payment or any other entry has come after the move in the row with this alias. */
export const isFollowed = (moved: string): string => `EXISTS (
  SELECT FROM ledger WHERE membership_id = ${moved}.membership_id AND id > ${moved}.ledger_at AND NOT ${IS_OF_A_MOVE})`;

/** The months that a member came with, and what they are worth if that is known. */
export interface OpeningBalance {
  months: number;
  cents: number | null;
}

/** A member with the details that they are to have. */
export interface DetailedMember {
  membershipId: string;
  personId: string;
  details: MemberDetails;
  opening: OpeningBalance;
}
