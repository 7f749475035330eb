import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Membership } from '../membership.entity.js';

/**
 * A member's rows of the ledger, added up, so that the desk need not read years of them. Only a trigger writes it, in the
 * statement that adds the rows, and no row ever changes. So it cannot drift.
 */
@Entity('ledger_totals')
export class LedgerTotal {
  @ForeignKey(() => Membership, { name: 'ledger_totals_membership' })
  @PrimaryColumn('uuid', { name: 'membership_id' })
  membershipId!: string;

  @Column('integer')
  months!: number;

  /** The latest time of any row. */
  @Column('timestamptz', { name: 'last_at' })
  lastAt!: Date;

  /** The latest month of any package, as YYYY-MM. */
  @Column('text', { name: 'last_package', nullable: true })
  lastPackage!: string | null;
}
