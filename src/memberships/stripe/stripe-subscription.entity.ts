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

  /** Stripe's id. A copy from a release has none until it is fetched again. */
  @Column('text', { name: 'price_id', nullable: true })
  priceId!: string | null;

  /** Null when its price means none of the club's plans, or nobody has said which. */
  @Column('text', { name: 'plan_id', nullable: true })
  planId!: string | null;

  /** The price of one period of `months`. It is 0 for one that is not in dollars for whole months. */
  @Column('integer')
  cents!: number;

  @Column('integer')
  months!: number;

  @Column('timestamptz', { name: 'started_at' })
  startedAt!: Date;

  /** Null when it will not renew. */
  @Column('timestamptz', { name: 'renews_at', nullable: true })
  renewsAt!: Date | null;

  /** While the club has put the renewal off: when it was due before. It can be brought back as far as that. */
  @Column('timestamptz', { name: 'put_off_from', nullable: true })
  putOffFrom!: Date | null;

  /** When it was canceled or given up on. Null while it will renew, and for one that was never paid. */
  @Column('timestamptz', { name: 'stopped_at', nullable: true })
  stoppedAt!: Date | null;

  @Column('timestamptz', { name: 'ends_at', nullable: true })
  endsAt!: Date | null;
}
