import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { MemberDetails } from '../../club/member-imports.js';
import { Membership } from '../membership.entity.js';
import type { OpeningBalance } from './member-details.js';
import type { RowsBySource } from './member-row.js';

/** What one import made of a member. A later import adds a row, and undoing it deletes that row. */
@Entity('moved_members')
export class MovedMember {
  @ForeignKey(() => Membership, { name: 'moved_members_membership', onDelete: 'CASCADE' })
  @PrimaryColumn('uuid', { name: 'membership_id' })
  membershipId!: string;

  /** 1 for the import that moved them in, and one more for each that has changed them. */
  @PrimaryColumn('integer')
  version!: number;

  @Index('moved_members_of_import')
  @ForeignKey('imports', { name: 'moved_members_import' })
  @Column('uuid', { name: 'import_id' })
  importId!: string;

  @Column('jsonb')
  sources!: RowsBySource;

  /** The plan, amount and ids that those come to. Only a subscription or a payment says them otherwise. */
  @Column('text', { name: 'plan_id', nullable: true })
  planId!: string | null;

  @Column('integer', { name: 'paid_cents', nullable: true })
  paidCents!: number | null;

  @Column('integer', { name: 'paid_months', nullable: true })
  paidMonths!: number | null;

  @Column('text', { name: 'customer_ids', array: true })
  customerIds!: string[];

  @Column('jsonb')
  opening!: OpeningBalance;

  /** The ledger's last row at that time. A later one of theirs has followed the move. */
  @Column('bigint', { name: 'ledger_at' })
  ledgerAt!: string;

  /** The details that it replaced, for its undoing. */
  @Column('jsonb')
  replaced!: Partial<MemberDetails>;

  /** It took them out of the waitlist's line. */
  @Column('boolean', { name: 'was_in_line' })
  wasInLine!: boolean;

  /** When the letter about the move was written to them. Only their first row has it. */
  @Column('timestamptz', { name: 'told_at', nullable: true })
  toldAt!: Date | null;
}
