import type { EntityManager } from 'typeorm';
import type { MemberDetails } from '../../club/member-imports.js';
import { lockPeople } from '../../people/locks.js';
import { MEMBERS } from '../standings.js';
import { detailsIn, IS_OF_A_MOVE, isFollowed, latestMove, memberDetails } from './member-details.js';
import type { MemberRow } from './member-row.js';
import type { MovedMember } from './moved-member.entity.js';

/** Someone whom the club knew before a move. */
export interface KnownPerson {
  personId: string;
  email: string;
  name: string;
  notes: string;
  membershipId: string | null;
  /** Null for someone who never was a member. */
  details: MemberDetails | null;
  /** Null unless they were moved in. */
  move: (Pick<MovedMember, 'version' | 'sources' | 'opening'> & { isFollowed: boolean }) | null;
  /** They subscribed through the old system, so the club knows of them but not of their months. */
  awaitsMove: boolean;
  isMember: boolean;
  /** The end of their running subscription's period, as the club last heard it from Stripe. */
  billedUntil: Date | null;
}

const AWAITS_MOVE = `
  NOT EXISTS (SELECT FROM ledger WHERE membership_id = membership.id AND kind <> 'payment' AND NOT ${IS_OF_A_MOVE})
  AND EXISTS (
    SELECT FROM stripe_customers AS customer JOIN stripe_connections USING (livemode)
    JOIN stripe_subscriptions ON customer_id = customer.id
    WHERE membership_id = membership.id AND (started_at < connected_at OR membership.checkout_id IS NULL))`;

const BILLED_UNTIL = `
  SELECT max(coalesce(renews_at, ends_at)) FROM stripe_customers AS customer
  JOIN stripe_subscriptions ON customer_id = customer.id WHERE membership_id = membership.id AND state = 'active'`;

/** Locks the people who have these addresses, and gives them by address. */
export async function lockKnownPeople(
  transaction: EntityManager,
  emails: string[],
  thisMonth: string,
): Promise<Map<string, KnownPerson>> {
  const found = await transaction.query<{ id: string }[]>('SELECT id FROM people WHERE email = ANY($1)', [
    emails,
  ]);
  const ids = found.map(({ id }) => id);
  await lockPeople(transaction, ids);
  const people = await transaction.query<KnownPerson[]>(
    `SELECT person.id AS "personId", email, name, notes, membership.id AS "membershipId",
       (SELECT ${detailsIn('member')} FROM (${memberDetails(thisMonth)}) AS member WHERE person_id = person.id) AS details,
       (SELECT jsonb_build_object('version', version, 'sources', sources, 'opening', opening, 'isFollowed', ${isFollowed('moved')})
        FROM (${latestMove('membership.id')}) AS moved) AS move,
       ${AWAITS_MOVE} AS "awaitsMove", (${BILLED_UNTIL}) AS "billedUntil",
       EXISTS (SELECT FROM (${MEMBERS}) AS members WHERE person_id = person.id) AS "isMember"
     FROM people AS person LEFT JOIN memberships AS membership ON person_id = person.id WHERE person.id = ANY($1)`,
    [ids],
  );
  return new Map(people.map((person) => [person.email, person]));
}

/** The address of the member who has each of these rows' Stripe ids. It is null for one who was erased. */
export async function customerAddresses(
  manager: EntityManager,
  rows: MemberRow[],
): Promise<Map<string, string | null>> {
  const owners = await manager.query<{ id: string; email: string | null }[]>(
    `SELECT customer.id, email FROM (
       SELECT id, membership_id, true AS is_linked FROM stripe_customers
       UNION ALL SELECT unnest(customer_ids), membership_id, false FROM moved_members
     ) AS customer JOIN memberships ON memberships.id = membership_id LEFT JOIN people ON people.id = person_id
     WHERE customer.id = ANY($1) ORDER BY is_linked`,
    [rows.flatMap(({ customerIds }) => customerIds)],
  );
  return new Map(owners.map(({ id, email }) => [id, email]));
}
