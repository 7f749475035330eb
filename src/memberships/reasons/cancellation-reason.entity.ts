import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import type { LeavingReason } from '../../club/leaving.js';
import { StripeSubscription } from '../stripe/stripe-subscription.entity.js';

/** Why a subscription stopped. It goes when the cancellation is undone. */
@Entity('cancellation_reasons')
export class CancellationReason {
  @ForeignKey(() => StripeSubscription, { name: 'cancellation_reasons_subscription', onDelete: 'CASCADE' })
  @PrimaryColumn('text', { name: 'subscription_id' })
  subscriptionId!: string;

  @Column('text')
  reason!: LeavingReason;

  /** The member's own words, which go when they are erased. */
  @Column('text')
  comment!: string;

  /** Otherwise they answered on their membership page, and Stripe's word never replaces that. */
  @Column('boolean', { name: 'is_from_stripe' })
  isFromStripe!: boolean;
}
