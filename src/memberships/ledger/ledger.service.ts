import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { portlandDay } from '../../club/calendar.js';
import { Clock } from '../../config/clock.js';
import { Cashbook } from '../cashbook/cashbook.service.js';
import { post } from '../cashbook/post.js';
import { earn, earnPackages } from './earnings.js';
import { LedgerRow } from './ledger-row.entity.js';
import { unusedMonthsOf, type UnusedMonths } from './unused-months.js';

type NewRow = Pick<LedgerRow, 'membershipId' | 'source' | 'kind' | 'months'> & Partial<LedgerRow>;

/** The opposite of a payment by hand that is still whole, as after a slip, takes back its months and not the oldest. */
const undoes = ({ months, cents }: NewRow, { kind, months: left, payment }: UnusedMonths): boolean =>
  kind === 'operator' &&
  left === -months &&
  payment?.months === left &&
  !!cents &&
  payment.unearned === -cents;

/** The append-only record of paid months, which books in the cashbook what they earn. Whoever writes to it holds the person's lock. */
@Injectable()
export class Ledger {
  constructor(
    private readonly cashbook: Cashbook,
    private readonly clock: Clock,
  ) {}

  /** Oldest first. */
  rows(manager: EntityManager, membershipId: string): Promise<LedgerRow[]> {
    return manager.find(LedgerRow, { where: { membershipId }, order: { id: 'ASC' } });
  }

  async balance(manager: EntityManager, membershipId: string): Promise<number> {
    return (await manager.sum(LedgerRow, 'months', { membershipId })) ?? 0;
  }

  /**
   * Does nothing when the source has been counted already. An operator's `cents` are money paid, or paid back, by hand.
   * Other months earn the payment whose source is `paidBy`, and are given if there is none. `paidAt` dates the
   * money alone, after a restore.
   */
  async add(
    transaction: EntityManager,
    row: NewRow,
    { paidBy = row.source, paidAt }: { paidBy?: string; paidAt?: Date } = {},
  ): Promise<void> {
    const { membershipId, source, months, cents, at = this.clock.now() } = row;
    const held = months < 0 ? await unusedMonthsOf(transaction, [membershipId]) : [];
    const undone = held.findLast((entry) => undoes(row, entry));
    const unused = undone ? [undone] : held;
    if (!(await this.insert(transaction, { ...row, at, reverses: undone?.source }))) return;
    if (row.kind === 'operator' && cents) {
      const byHand = { source, membershipId, method: 'hand' } as const;
      await (months > 0
        ? this.cashbook.receive(transaction, { ...byHand, cents, at: paidAt ?? at })
        : this.cashbook.payBack(transaction, byHand, { cents: -cents, at: paidAt }, unused));
    }
    await (months > 0
      ? this.cashbook.assign(transaction, paidBy, row)
      : post(transaction, earn(unused, -months, 'taken-back', paidAt ?? this.clock.now())));
  }

  /** Takes back what is left of the months that a row added, once, and gives how many. Book its refund first. */
  async takeBack(
    transaction: EntityManager,
    added: LedgerRow,
    kind: 'refund' | 'dispute' | 'lapse',
    at: Date = this.clock.now(),
  ): Promise<number> {
    const { membershipId, source, cents, isTest } = added;
    const unused = (await unusedMonthsOf(transaction, [membershipId])).filter((one) => one.source === source);
    const months = unused[0]?.months ?? 0;
    await this.insert(transaction, {
      membershipId,
      kind,
      isTest,
      source: `${kind}:${source}`,
      reverses: source,
      months: -months,
      cents: cents && -cents,
      at,
    });
    await post(transaction, earn(unused, months, 'taken-back', at));
    return months;
  }

  /** Uses one month for each package. The caller has locked these people, and it throws if one is paused or has no month left. */
  async useMonths(
    transaction: EntityManager,
    packages: { personId: string; packageId: string }[],
    at: Date = this.clock.now(),
  ): Promise<void> {
    const personIds = packages.map(({ personId }) => personId);
    const used = await earnPackages(transaction, personIds, () =>
      transaction.query(
        `INSERT INTO ledger (membership_id, source, kind, months, at, package_month)
       SELECT DISTINCT ON (memberships.id) memberships.id, 'package:' || package_id, 'package', -1, $3::timestamptz, $4
       FROM unnest($1::uuid[], $2::text[]) AS given (person_id, package_id) JOIN memberships USING (person_id)
       WHERE (paused_at IS NULL OR pause_ends_at <= $3::timestamptz)
         AND (SELECT sum(months) FROM ledger WHERE membership_id = memberships.id) > 0
       RETURNING membership_id AS "membershipId", at`,
        [personIds, packages.map(({ packageId }) => packageId), at, portlandDay(at).month],
      ),
    );
    if (used !== packages.length) throw new Error('A package was made for someone who is not owed one');
  }

  /** The figures stay, and the operators' words go. What was paid for months that are now lost is earned. */
  async erase(transaction: EntityManager, membershipId: string): Promise<void> {
    await transaction.update(LedgerRow, { membershipId }, { reason: '' });
    await this.cashbook.forfeit(transaction, membershipId);
  }

  /** Gives false when its source has been counted already. */
  private async insert(transaction: EntityManager, row: NewRow): Promise<boolean> {
    const result = await transaction
      .createQueryBuilder()
      .insert()
      .into(LedgerRow)
      .values(row)
      .orIgnore()
      .returning('id')
      .updateEntity(false)
      .execute();
    return (result.raw as unknown[]).length > 0;
  }
}
