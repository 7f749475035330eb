import { Check, Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import type { LedgerKind } from '../../club/membership.js';
import { Membership } from '../membership.entity.js';

/** How the source begins of a row for packages that were paid for here, and sent by the system that the club moved from. */
export const OLD_PACKAGES = 'old-packages:';

/** Months added or used. A trigger refuses every change to a row but the erasure of its reason. */
@Entity('ledger')
@Index('ledger_balance', ['membershipId', 'months', 'at', 'packageMonth'])
@Index('ledger_by_hand', ['membershipId'], { where: `kind IN ('operator', 'opening')` })
@Check(
  'ledger_months',
  `CASE WHEN reverses IS NOT NULL THEN months <= 0 WHEN kind = 'package' THEN months = -1
   WHEN kind = 'operator' THEN months <> 0 ELSE months > 0 AND kind IN ('payment', 'gift', 'opening') END`,
)
export class LedgerRow {
  @PrimaryGeneratedColumn('increment', { type: 'bigint' })
  id!: string;

  @ForeignKey(() => Membership, { name: 'ledger_membership' })
  @Column('uuid', { name: 'membership_id' })
  membershipId!: string;

  /** What caused the row, such as `invoice:in_123`. It is unique, so nothing counts twice. */
  @Index('ledger_source', { unique: true })
  @Column('text')
  source!: string;

  @Column('text')
  kind!: LedgerKind;

  @Column('integer')
  months!: number;

  /** What was paid, where that is known. Negative when it went back. */
  @Column('integer', { nullable: true })
  cents!: number | null;

  /** The source of the row whose unused months this one takes back. */
  @Index('ledger_reverses', { unique: true })
  @Column('text', { nullable: true })
  reverses!: string | null;

  /** For a package, its month as YYYY-MM. */
  @Column('text', { name: 'package_month', nullable: true })
  packageMonth!: string | null;

  /** It came from Stripe's test mode. */
  @Column('boolean', { name: 'is_test', default: false })
  isTest!: boolean;

  /** An operator's words. Members do not see them. */
  @Column('text', { default: '' })
  reason!: string;

  @Column('timestamptz')
  at!: Date;
}
