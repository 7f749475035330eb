import { Injectable } from '@nestjs/common';
import { DataSource, MoreThanOrEqual, type EntityManager } from 'typeorm';
import { portlandDay } from '../../club/calendar.js';
import { addMonths, shipmentTime } from '../../club/shipment-dates.js';
import { Clock } from '../../config/clock.js';
import { firstPackageDay } from '../dates.js';
import { LedgerRow } from '../ledger/ledger-row.entity.js';
import { Membership } from '../membership.entity.js';
import { later, packageMonth, type Outlook } from './outlook.js';
import { dueIn } from './rule.js';
import { SendNowHour } from './send-now-hour.entity.js';
import { SkippedMonth } from './skipped-month.entity.js';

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

  /** Null while they are paused with no end date, or have no month and no renewal to come. `renewsAt` says how far ahead to look. */
  async next(
    manager: EntityManager,
    membership: Membership,
    renewsAt: Date | null = null,
  ): Promise<NextPackage | null> {
    const { personId, firstMonth, pauseEndsAt } = membership;
    if (!firstMonth) return null;
    const now = this.clock.now();
    const from = [portlandDay(now).month, firstMonth, portlandDay(pauseEndsAt ?? now).month].reduce(later);
    const skips = (await this.skips(manager, membership)).map(({ month }) => month);
    const renewalMonth = later(from, portlandDay(renewsAt ?? now).month);
    for (const month of new Set([
      packageMonth({ from, skips }, 0),
      packageMonth({ from, skips }, 1),
      packageMonth({ from: renewalMonth, skips }, 0),
    ])) {
      const [due] = await manager.query<{ at: Date | null; monthsLeft: number }[]>(
        `SELECT coalesce(due_at, renews_at) AS at, months AS "monthsLeft" FROM (${dueIn(month, now)}) AS member
         WHERE person_id = $1`,
        [personId],
      );
      if (due?.at) return { month, at: due.at, monthsLeft: due.monthsLeft };
    }
    return null;
  }

  /** For a pause with no end date, it is as if they resumed for next month. */
  async outlook(manager: EntityManager, membership: Membership): Promise<Outlook> {
    const { id, personId, firstMonth, pauseEndsAt } = membership;
    const now = this.clock.now();
    const { month } = portlandDay(now);
    // One statement, so that a package that is made meanwhile counts in both the months and the row, or in neither.
    const [{ monthsLeft, isListed, isDue, renews }] = await manager.query<
      [{ monthsLeft: number } & Record<'isListed' | 'isDue' | 'renews', boolean>]
    >(
      `SELECT paid.months AS "monthsLeft", person_id IS NOT NULL AS "isListed", due_at IS NOT NULL AS "isDue",
         renews_at IS NOT NULL AS renews
       FROM (SELECT coalesce(sum(months), 0)::int AS months FROM ledger WHERE membership_id = $1) AS paid
       LEFT JOIN (${dueIn(month, now, { withSkipping: true })}) AS member ON person_id = $2`,
      [id, personId],
    );
    const isInTime = isListed && (isDue || now < shipmentTime(month));
    const back = portlandDay(firstPackageDay(pauseEndsAt ?? now)).month;
    return {
      from: isInTime || renews ? month : [addMonths(month, 1), firstMonth ?? month, back].reduce(later),
      monthsLeft,
      skips: (await this.skips(manager, membership)).map((skip) => skip.month),
      needsRenewal: renews && !isInTime,
    };
  }

  /** From this month on, in order. */
  async skips(manager: EntityManager, { id, renewalWaits }: Membership): Promise<SkippedMonth[]> {
    // Most members have never skipped, and every package's mail asks.
    if (!renewalWaits) return [];
    return manager.find(SkippedMonth, {
      where: { membershipId: id, month: MoreThanOrEqual(this.clock.today().month) },
      order: { month: 'ASC' },
    });
  }

  /** The next package's day, for someone who is about to subscribe or to accept a gift. */
  async ifPaidNow(personId: string): Promise<Date> {
    const { manager } = this.database;
    const now = this.clock.now();
    const membership = await manager.findOneBy(Membership, { personId });
    if (!membership) return firstPackageDay(now);
    const next = await this.next(manager, membership);
    const planned = next && (next.at > now ? next.at : now);
    if (planned && next.monthsLeft > 0) return planned;
    const { month } = portlandDay(now);
    const isServed = await manager.existsBy(LedgerRow, { membershipId: membership.id, packageMonth: month });
    const from = isServed ? addMonths(month, 1) : portlandDay(firstPackageDay(now)).month;
    const skips = (await this.skips(manager, membership)).map((skip) => skip.month);
    const paidFor = shipmentTime(
      packageMonth({ from: later(from, membership.firstMonth ?? from), skips }, 0),
    );
    // A subscriber with no month left was waiting for a renewal, which may come before that day or after it.
    return planned && planned < paidFor ? planned : paidFor;
  }

  /** The month's shipment has left, so its skips can no longer be taken back. */
  async closeSkips(transaction: EntityManager, month: string): Promise<void> {
    await transaction.update(SkippedMonth, { month, isFinal: false }, { isFinal: true });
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
