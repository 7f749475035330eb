import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { club } from '../../club/club.js';
import { portlandDay } from '../../club/calendar.js';
import { shipmentTime } from '../../club/shipment-dates.js';
import { PeopleInBulk } from '../../people/people-in-bulk.service.js';
import { addSkips } from '../due/add-skips.js';
import { Openings } from '../ledger/openings.service.js';
import { OldPackages } from '../stripe/moves/old-packages.service.js';
import type { DetailedMember } from './member-details.js';

const skipsOf = (members: DetailedMember[]): string =>
  JSON.stringify(members.map(({ membershipId, details }) => ({ id: membershipId, skips: details.skips })));

/** Those whom this club serves for a 15th that has gone had their months, or their pause, at its hour. */
function takesEffect(members: DetailedMember[], now: Date): Date {
  const { month } = portlandDay(now);
  const beforeHour = new Date(Math.min(now.getTime(), shipmentTime(month).getTime() - 1000));
  return members.some(({ details }) => details.firstMonth <= month) ? beforeHour : now;
}

/** Gives locked people the details of a member, thousands in a few statements. It sends no mail, and tells Stripe nothing. */
@Injectable()
export class MemberWriter {
  constructor(
    private readonly people: PeopleInBulk,
    private readonly openings: Openings,
    private readonly oldPackages: OldPackages,
  ) {}

  /** For those whom the club knew already. A new person is added with their name and notes. */
  async describe(transaction: EntityManager, members: DetailedMember[]): Promise<void> {
    await this.people.describe(
      transaction,
      members.map(({ personId, details: { name, notes } }) => ({ id: personId, name, notes })),
    );
    await transaction.query(
      `DELETE FROM skipped_months USING json_to_recordset($1) AS given (id uuid, skips text[])
       WHERE membership_id = given.id AND month <> ALL(skips) AND NOT is_final`,
      [skipsOf(members)],
    );
  }

  async write(transaction: EntityManager, members: DetailedMember[], now: Date): Promise<void> {
    const rows = members.map(
      ({ membershipId, personId, details: { since, firstMonth, paused, resumesOn } }) => ({
        id: membershipId,
        personId,
        since,
        firstMonth,
        paused,
        resumesOn,
      }),
    );
    await transaction.query(
      `INSERT INTO memberships (id, person_id, since, first_month, welcomed, paused_at, pause_ends_at)
       SELECT id, "personId", since, "firstMonth", true, CASE WHEN paused THEN $2::timestamptz END,
         CASE WHEN paused THEN "resumesOn" AT TIME ZONE '${club.timeZone}' END
       FROM json_to_recordset($1) AS given (
         id uuid, "personId" uuid, since timestamptz, "firstMonth" text, paused boolean, "resumesOn" timestamp)
       ON CONFLICT (id) DO UPDATE SET since = excluded.since, first_month = excluded.first_month, welcomed = true,
         paused_at = CASE WHEN excluded.paused_at IS NOT NULL THEN least(memberships.paused_at, excluded.paused_at) END,
         pause_ends_at = excluded.pause_ends_at`,
      [JSON.stringify(rows), takesEffect(members, now)],
    );
    await addSkips(
      transaction,
      members.flatMap(({ membershipId, details }) => details.skips.map((month) => ({ membershipId, month }))),
    );
  }

  /** Gives them their months. It comes after the `MoveSteps`, which say what renewals those include. */
  async open(transaction: EntityManager, members: DetailedMember[], now: Date): Promise<void> {
    const openings = members.map(({ membershipId, opening }) => ({ membershipId, ...opening }));
    const net = await this.oldPackages.netOf(transaction, openings);
    await this.openings.set(transaction, net, takesEffect(members, now));
  }

  /** Makes them people who never were members. Their rows stay, since the ledger refers to them. */
  async clear(transaction: EntityManager, membershipIds: string[]): Promise<void> {
    await this.openings.set(
      transaction,
      membershipIds.map((membershipId) => ({ membershipId, months: 0, cents: 0 })),
    );
    await transaction.query(
      `WITH unskipped AS (DELETE FROM skipped_months WHERE membership_id = ANY($1)),
         unpaused AS (DELETE FROM past_pauses WHERE membership_id = ANY($1))
       UPDATE memberships SET since = NULL, first_month = NULL, welcomed = false, paused_at = NULL, pause_ends_at = NULL,
         renewal_waits = false
       WHERE id = ANY($1)`,
      [membershipIds],
    );
  }
}
