import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Membership } from '../membership.entity.js';

/** A month whose package a member does not want. Only `addSkips` adds one. */
@Entity('skipped_months')
export class SkippedMonth {
  @ForeignKey(() => Membership, { name: 'skipped_months_membership', onDelete: 'CASCADE' })
  @PrimaryColumn('uuid', { name: 'membership_id' })
  membershipId!: string;

  /** YYYY-MM */
  @PrimaryColumn('text')
  month!: string;

  /** The month's shipment has left without them, so the skip can no longer be taken back. */
  @Column('boolean', { name: 'is_final', default: false })
  isFinal!: boolean;
}
