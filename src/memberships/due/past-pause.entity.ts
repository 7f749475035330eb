import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { Membership } from '../membership.entity.js';

/** A pause that has ended. It tells who was paused at a shipment's hour. */
@Entity('past_pauses')
export class PastPause {
  @PrimaryGeneratedColumn('increment', { type: 'bigint' })
  id!: string;

  @Index('past_pauses_of_membership')
  @ForeignKey(() => Membership, { name: 'past_pauses_membership' })
  @Column('uuid', { name: 'membership_id' })
  membershipId!: string;

  @Column('timestamptz', { name: 'paused_at' })
  pausedAt!: Date;

  @Column('timestamptz', { name: 'resumed_at' })
  resumedAt!: Date;
}
