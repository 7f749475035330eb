import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import type { MembershipEventKind } from '../../club/membership.js';
import { Membership } from '../membership.entity.js';

/** Something in a member's history that moved no month, and so has no row in the ledger. */
@Entity('membership_events')
export class MembershipEvent {
  @PrimaryGeneratedColumn('increment', { type: 'bigint' })
  id!: string;

  @Index('membership_events_of_membership')
  @ForeignKey(() => Membership, { name: 'membership_events_membership' })
  @Column('uuid', { name: 'membership_id' })
  membershipId!: string;

  @Column('text')
  kind!: MembershipEventKind;

  /**
   * For a part refund, its payment's source in the ledger. For a skip, its month. For a failed renewal or a reminder,
   * the subscription and its period.
   */
  @Column('text', { nullable: true })
  about!: string | null;

  /** What went back to the member. Negative when that refund failed. */
  @Column('integer', { nullable: true })
  cents!: number | null;

  @Column('timestamptz')
  at!: Date;
}
