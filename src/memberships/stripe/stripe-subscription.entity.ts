import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { StripeCustomer } from './stripe-customer.entity.js';

export type SubscriptionState = 'active' | 'paused' | 'failing' | 'ended';

/** A copy of what Stripe last said, so that no page has to ask it. */
@Entity('stripe_subscriptions')
export class StripeSubscription {
  @PrimaryColumn('text')
  id!: string;

  @Index('stripe_subscriptions_of_customer')
  @ForeignKey(() => StripeCustomer, { name: 'stripe_subscriptions_customer' })
  @Column('text', { name: 'customer_id' })
  customerId!: string;

  @Column('text')
  state!: SubscriptionState;

  /** Null when its price is none of the club's. */
  @Column('text', { name: 'plan_id', nullable: true })
  planId!: string | null;

  /** The price of one period of `months`. */
  @Column('integer')
  cents!: number;

  @Column('integer')
  months!: number;

  @Column('timestamptz', { name: 'started_at' })
  startedAt!: Date;

  /** Null when it will not renew. */
  @Column('timestamptz', { name: 'renews_at', nullable: true })
  renewsAt!: Date | null;

  @Column('timestamptz', { name: 'ends_at', nullable: true })
  endsAt!: Date | null;
}
