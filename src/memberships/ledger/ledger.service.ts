import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { portlandDay } from '../../club/calendar.js';
import { Clock } from '../../config/clock.js';
import { LedgerRow } from './ledger-row.entity.js';
import { unusedMonths } from './unused-months.js';

type NewRow = Pick<LedgerRow, 'membershipId' | 'source' | 'kind' | 'months'> & Partial<LedgerRow>;

/** The append-only record of paid months. Whoever writes to it holds the person's lock. */
@Injectable()
export class Ledger {
  constructor(private readonly clock: Clock) {}

  /** Oldest first. */
  rows(manager: EntityManager, membershipId: string): Promise<LedgerRow[]> {
    return manager.find(LedgerRow, { where: { membershipId }, order: { id: 'ASC' } });
  }

  async balance(manager: EntityManager, membershipId: string): Promise<number> {
    return (await manager.sum(LedgerRow, 'months', { membershipId })) ?? 0;
  }

  /** Does nothing when the source has been counted already. */
  async add(transaction: EntityManager, row: NewRow): Promise<void> {
    await transaction
      .createQueryBuilder()
      .insert()
      .into(LedgerRow)
      .values({ ...row, at: row.at ?? this.clock.now() })
      .orIgnore()
      .updateEntity(false)
      .execute();
  }

  /** Takes back what is left of the months that a row added, once. Gives how many that was. */
  async takeBack(
    transaction: EntityManager,
    added: LedgerRow,
    kind: 'refund' | 'dispute' | 'lapse',
  ): Promise<number> {
    const { membershipId, source, cents, isTest } = added;
    const unused = unusedMonths(await this.rows(transaction, membershipId), source);
    await this.add(transaction, {
      membershipId,
      kind,
      isTest,
      source: `${kind}:${source}`,
      reverses: source,
      months: -unused,
      cents: cents && -cents,
    });
    return unused;
  }

  /** Uses one month for each package. The caller has locked these people, and it throws if one is paused or has no month left. */
  async useMonths(
    transaction: EntityManager,
    packages: { personId: string; packageId: string }[],
    at: Date = this.clock.now(),
  ): Promise<void> {
    const used = await transaction.query<unknown[]>(
      `INSERT INTO ledger (membership_id, source, kind, months, at, package_month)
       SELECT DISTINCT ON (memberships.id) memberships.id, 'package:' || package_id, 'package', -1, $3::timestamptz, $4
       FROM unnest($1::uuid[], $2::text[]) AS given (person_id, package_id) JOIN memberships USING (person_id)
       WHERE (paused_at IS NULL OR pause_ends_at <= $3::timestamptz)
         AND (SELECT sum(months) FROM ledger WHERE membership_id = memberships.id) > 0
       RETURNING id`,
      [
        packages.map(({ personId }) => personId),
        packages.map(({ packageId }) => packageId),
        at,
        portlandDay(at).month,
      ],
    );
    if (used.length !== packages.length)
      throw new Error('A package was made for someone who is not owed one');
  }

  async eraseReasons(transaction: EntityManager, membershipId: string): Promise<void> {
    await transaction.update(LedgerRow, { membershipId }, { reason: '' });
  }
}
