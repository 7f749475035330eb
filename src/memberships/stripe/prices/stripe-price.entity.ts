import { Column, Entity, Index, PrimaryGeneratedColumn } from 'typeorm';

/** A recurring price that the club has met at Stripe. Its terms cannot change there, and a trigger keeps them so here. */
@Entity('stripe_prices')
export class StripePrice {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Index('stripe_prices_stripe_id', { unique: true })
  @Column('text', { name: 'stripe_id' })
  stripeId!: string;

  @Column('boolean')
  livemode!: boolean;

  @Column('text')
  currency!: string;

  /** In the currency's smallest unit. Null when it is not one fixed amount, as with tiers. */
  @Column('integer', { nullable: true })
  amount!: number | null;

  /** Stripe's word: `day`, `week`, `month` or `year`. */
  @Column('text')
  interval!: string;

  @Column('integer', { name: 'interval_count' })
  intervalCount!: number;
}
