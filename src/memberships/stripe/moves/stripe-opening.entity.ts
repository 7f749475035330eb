import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import type { MoveSource } from '../../../club/member-imports.js';
import { Membership } from '../../membership.entity.js';

/** What one import says of a member's past at Stripe. A sheet's members have one too, since any may turn out to subscribe. */
@Entity('stripe_openings')
export class StripeOpening {
  @ForeignKey(() => Membership, { name: 'stripe_openings_membership', onDelete: 'CASCADE' })
  @PrimaryColumn('uuid', { name: 'membership_id' })
  membershipId!: string;

  /** It is no foreign key, since imports are a module above. */
  @PrimaryColumn('uuid', { name: 'import_id' })
  importId!: string;

  @Column('text')
  source!: MoveSource;

  @Column('timestamptz', { name: 'moved_at' })
  movedAt!: Date;

  @Column('text', { name: 'first_month' })
  firstMonth!: string;

  /** The import's months stand for every invoice that was paid before this, and for those in `invoices`. */
  @Column('timestamptz', { name: 'covers_until' })
  coversUntil!: Date;

  /** The cents that had gone back for each invoice that was seen, by its id. */
  @Column('jsonb')
  invoices!: Record<string, number>;

  @Column('text', { name: 'customer_ids', array: true })
  customerIds!: string[];

  /** The months came from Stripe's row, and not from a sheet's. */
  @Column('boolean', { name: 'stripe_counts' })
  stripeCounts!: boolean;

  /** Stripe keeps the address that it has, until the member's is changed here. */
  @Column('boolean', { name: 'keeps_address', default: true })
  keepsAddress!: boolean;
}
