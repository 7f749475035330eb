// The export of members. The import reads every column of it back.
import type { DataSource, ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { portlandDay } from '../../club/calendar.js';
import { club } from '../../club/club.js';
import { memberFields } from '../../club/member-imports.js';
import { everyPlan, type AllPlans } from '../../club/plans.js';
import { doNotMailReason } from '../../mail/do-not-mail/do-not-mail.service.js';
import { nextShipmentMonth } from '../../memberships/moves/first-month.js';
import { memberDetails } from '../../memberships/moves/member-details.js';
import { NEWS_CONSENTS } from '../../subscribers/readers.js';
import { timeColumn, yesNoColumn, type Columns } from '../csv-export.service.js';

/** Everyone who is or was a member, by address. */
export function exportedMembers(
  database: DataSource,
  plans: AllPlans,
  now: Date,
): SelectQueryBuilder<ObjectLiteral> {
  const members = `
    SELECT member.*, wording, agreed_at, ${doNotMailReason('member.email')} AS listing
    FROM (${memberDetails(portlandDay(now).month)}) AS member LEFT JOIN (${NEWS_CONSENTS}) AS news USING (person_id)`;
  return database
    .createQueryBuilder()
    .from(`(${members})`, 'member')
    .orderBy('email COLLATE "C"')
    .setParameters({
      planNames: JSON.stringify(Object.fromEntries(everyPlan(plans).map(({ id, name }) => [id, name]))),
      nextMonth: nextShipmentMonth(now),
    });
}

const inWords = (month: string): string => `to_char(${month}, 'FMMonth YYYY')`;
const firstDayOf = (month: string): string => `to_date(${month}, 'YYYY-MM')`;

/** Someone who has had the coming package, by an early Send now, starts after it. */
const FIRST_MONTH = `greatest(${firstDayOf('"firstMonth"')}, ${firstDayOf('served')} + interval '1 month')`;

const AGREED = `wording IS NOT NULL AND coalesce(listing, 'bounce') = 'bounce'`;

export const exportColumns: Columns = {
  [memberFields.email]: 'email',
  [memberFields.name]: 'name',
  [memberFields.plan]: 'CAST(:planNames AS jsonb)->>"planId"',
  [memberFields.monthsLeft]: '"monthsLeft"',
  [memberFields.since]: `to_char(since AT TIME ZONE '${club.timeZone}', 'YYYY-MM-DD HH24:MI:SS')`,
  [memberFields.paid]: 'round("paidCents" / 100.0, 2)',
  [memberFields.paidMonths]: '"paidMonths"',
  Paused: yesNoColumn('paused'),
  [memberFields.resumesOn]: '"resumesOn"',
  [memberFields.skips]: `(SELECT string_agg(${inWords(firstDayOf('skip'))}, ', ') FROM unnest(skips) AS skip)`,
  [memberFields.firstMonth]: `CASE WHEN ${FIRST_MONTH} > ${firstDayOf(':nextMonth')} THEN ${inWords(FIRST_MONTH)} END`,
  [memberFields.customerIds]: `array_to_string("customerIds", ' ')`,
  [memberFields.news]: yesNoColumn(AGREED),
  [memberFields.consentWording]: `CASE WHEN ${AGREED} THEN wording END`,
  [memberFields.consentAt]: `CASE WHEN ${AGREED} THEN ${timeColumn('agreed_at')} END`,
  'Do not mail': `CASE WHEN listing = 'bounce' THEN 'bounced' WHEN listing IS NOT NULL THEN 'unsubscribed' END`,
  [memberFields.notes]: 'notes',
};
