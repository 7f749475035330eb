import type { EntityManager } from 'typeorm';
import { portlandDay } from '../../club/calendar.js';
import { firstPackageDay } from '../dates.js';

/** The month of the next 15th. */
export const nextShipmentMonth = (now: Date): string => portlandDay(firstPackageDay(now)).month;

/**
 * This month, or the later one with which a club that has moved in begins. No screen asks for an earlier shipment.
 * Once anyone can be due a package sooner, or has had one, the club has begun.
 */
export async function firstServedMonth(manager: EntityManager, thisMonth: string): Promise<string> {
  const [{ month }] = await manager.query<[{ month: string | null }]>(
    `SELECT CASE WHEN NOT EXISTS (
       SELECT FROM memberships WHERE first_month <= $1 AND (
         SELECT sum(months) > 0 OR bool_or(kind = 'package') FROM ledger WHERE membership_id = memberships.id)
     ) THEN (SELECT min(first_month) FROM memberships JOIN moved_members ON membership_id = id) END AS month`,
    [thisMonth],
  );
  return month !== null && month > thisMonth ? month : thisMonth;
}
