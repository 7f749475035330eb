import type { EntityManager } from 'typeorm';
import { portlandDay } from '../../club/calendar.js';
import type { Fate } from '../../club/member-imports.js';
import { addMonths, monthEnd, shipmentTime } from '../../club/shipment-dates.js';
import { BOUNCING_PEOPLE } from '../../mail/do-not-mail/listing.entity.js';
import { dueIn } from '../due/rule.js';
import { monthsServedHere } from '../stripe/moves/paid-months.js';

const SHIPMENTS = 3;

/** Whom each thing happens to in one month, by their person's id. */
export interface PlayedMonth extends Record<Fate, string[]> {
  month: string;
}

/** Runs the work and takes all of it back, its locks included. */
export async function inRehearsal<Result>(
  transaction: EntityManager,
  work: () => Promise<Result>,
): Promise<Result> {
  await transaction.query('SAVEPOINT rehearsal');
  const result = await work();
  await transaction.query('ROLLBACK TO SAVEPOINT rehearsal');
  return result;
}

/**
 * Plays three shipments from `firstMonth`, and any before them, as if every renewal were paid and stock never short.
 * It writes each month's renewals and packages to the ledger and lets `dueIn` decide, so it belongs `inRehearsal`.
 * A run passes over addresses that bounce: those that are listed, and those in `bouncing`.
 */
export async function playShipments(
  transaction: EntityManager,
  firstMonth: string,
  now: Date,
  bouncing: string[],
): Promise<PlayedMonth[]> {
  const lastMonth = addMonths(firstMonth, SHIPMENTS - 1);
  const played: PlayedMonth[] = [];
  for (let { month } = portlandDay(now); month <= lastMonth; month = addMonths(month, 1)) {
    const renews = await renew(transaction, month, now);
    const served = await transaction.query<{ id: string; isLast: boolean }[]>(
      `WITH served AS MATERIALIZED (
         SELECT memberships.id, person_id, months
         FROM (${dueIn(month, now)} OFFSET 0) AS member JOIN memberships USING (person_id)
         WHERE due_at IS NOT NULL
           AND person_id NOT IN (${BOUNCING_PEOPLE} UNION ALL SELECT id FROM people WHERE email = ANY($4))
       ), used AS (
         INSERT INTO ledger (membership_id, source, kind, months, at, package_month)
         SELECT id, 'rehearsal:' || $1 || id, 'package', -1, $2, $1 FROM served WHERE $3
       )
       SELECT person_id AS id, months = 1 AND id NOT IN (SELECT membership_id FROM ${RENEWING}) AS "isLast" FROM served`,
      [month, shipmentTime(month), month < lastMonth, bouncing],
    );
    const runsOut = served.flatMap(({ id, isLast }) => (isLast ? id : []));
    played.push({ month, package: served.map(({ id }) => id), renews, 'runs-out': runsOut });
  }
  return played.slice(-SHIPMENTS);
}

const RENEWING = `
  stripe_subscriptions AS subscription JOIN stripe_customers AS customer ON customer.id = customer_id
  WHERE state IN ('active', 'paused') AND plan_id IS NOT NULL AND renews_at IS NOT NULL`;

const AS_USUAL = `state = 'active' AND paused_at IS NULL AND NOT renewal_waits`;

/**
 * Pays the renewals that fall in a month, and gives whose they are. After a pause, a skip or a gift, the club puts a
 * renewal off until the paid months are used up.
 */
async function renew(transaction: EntityManager, month: string, now: Date): Promise<string[]> {
  const due = await transaction.query<{ personId: string; months: number; firstMonth: string; at: Date }[]>(
    `SELECT renewing.id, membership_id AS "membershipId", person_id AS "personId", months, first_month AS "firstMonth",
       CASE WHEN ${AS_USUAL} THEN greatest(renews_at, $2) ELSE $2 END AS at
     FROM (SELECT subscription.*, membership_id FROM ${RENEWING}) AS renewing
     JOIN memberships AS membership ON membership.id = membership_id
     WHERE person_id IS NOT NULL AND since IS NOT NULL AND CASE WHEN ${AS_USUAL} THEN renews_at < $1
       ELSE EXISTS (SELECT FROM (${dueIn(month, now)}) AS member
         WHERE person_id = membership.person_id AND months <= 0 AND renews_at IS NOT NULL) END`,
    [monthEnd(month), monthEnd(addMonths(month, -1))],
  );
  const renewals = due.map((one) => ({
    ...one,
    added: monthsServedHere(one.at, one.months, one.firstMonth),
  }));
  await transaction.query(
    `WITH given AS (
       SELECT * FROM json_to_recordset($1) AS given (id text, "membershipId" uuid, months int, added int, at timestamptz)
     ), paid AS (
       INSERT INTO ledger (membership_id, source, kind, months, at)
       SELECT "membershipId", 'rehearsal:' || $2 || id, 'payment', added, at FROM given WHERE added > 0
     )
     UPDATE stripe_subscriptions SET renews_at = given.at + make_interval(months => given.months)
     FROM given WHERE given.id = stripe_subscriptions.id`,
    [JSON.stringify(renewals), month],
  );
  return [...new Set(due.map(({ personId }) => personId))];
}
