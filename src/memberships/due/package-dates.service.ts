import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { portlandDay } from '../../club/calendar.js';
import { addMonths, shipmentTime } from '../../club/shipment-dates.js';
import { Clock } from '../../config/clock.js';
import { firstPackageDay } from '../dates.js';
import { LedgerRow } from '../ledger/ledger-row.entity.js';
import { Membership } from '../membership.entity.js';
import { dueIn } from './rule.js';
import { SendNowHour } from './send-now-hour.entity.js';

export interface NextPackage {
  month: string;
  /** In the past for one that is late. */
  at: Date;
  /** Their paid months, read at the same instant. */
  monthsLeft: number;
}

/** The rule of who is due, asked about one member. */
@Injectable()
export class PackageDates {
  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
  ) {}

  /** Null while they are paused, or have no month and no renewal to come. `renewsAt` says how far ahead to look. */
  async next(
    manager: EntityManager,
    { personId, firstMonth }: Membership,
    renewsAt: Date | null = null,
  ): Promise<NextPackage | null> {
    if (!firstMonth) return null;
    const now = this.clock.now();
    const from = [portlandDay(now).month, firstMonth].reduce(later);
    const renewalMonth = portlandDay(renewsAt ?? now).month;
    for (const month of new Set([from, addMonths(from, 1), later(from, renewalMonth)])) {
      const [due] = await manager.query<{ at: Date | null; monthsLeft: number }[]>(
        `SELECT coalesce(due_at, renews_at) AS at, months AS "monthsLeft" FROM (${dueIn(month, now)}) AS member
         WHERE person_id = $1`,
        [personId],
      );
      if (due?.at) return { month, at: due.at, monthsLeft: due.monthsLeft };
    }
    return null;
  }

  /** The next package's day, for someone who is about to subscribe. */
  async ifPaidNow(personId: string): Promise<Date> {
    const { manager } = this.database;
    const now = this.clock.now();
    const membership = await manager.findOneBy(Membership, { personId });
    if (!membership) return firstPackageDay(now);
    const next = await this.next(manager, membership);
    if (next) return next.at > now ? next.at : now;
    const { month } = portlandDay(now);
    const isServed = await manager.existsBy(LedgerRow, { membershipId: membership.id, packageMonth: month });
    return isServed ? shipmentTime(addMonths(month, 1)) : firstPackageDay(now);
  }

  /** Makes the month's package due to everyone who has a paid month at this moment. */
  async addSendNowHour(transaction: EntityManager, month: string, at: Date): Promise<void> {
    await transaction.upsert(SendNowHour, { month, at }, ['month']);
  }

  /** For a shipment that is stopped: whoever has had no package goes by the 15th again. */
  async dropSendNowHour(transaction: EntityManager, month: string): Promise<void> {
    await transaction.delete(SendNowHour, { month });
  }
}

const later = (month: string, other: string): string => (month > other ? month : other);
