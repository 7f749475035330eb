import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Membership } from '../membership.entity.js';

/** A membership can have several, since Stripe lets one address be many customers. */
@Entity('stripe_customers')
export class StripeCustomer {
  @PrimaryColumn('text')
  id!: string;

  @Index('stripe_customers_of_membership')
  @ForeignKey(() => Membership, { name: 'stripe_customers_membership' })
  @Column('uuid', { name: 'membership_id' })
  membershipId!: string;

  @Column('boolean')
  livemode!: boolean;

  /** The owner deleted it at Stripe. */
  @Column('boolean', { default: false })
  deleted!: boolean;

  /** It was linked to a member who had been moved in, so undoing the move unlinks it. */
  @Column('boolean', { name: 'is_moved', default: false })
  isMoved!: boolean;
}
