import { Column, Entity, Index, PrimaryGeneratedColumn } from 'typeorm';
import type { PaymentProblem } from '../../club/membership.js';

/** Something at Stripe that needs an operator's judgment. */
@Entity('payment_reviews')
export class PaymentReview {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  /** Unique, so that nothing is listed twice. */
  @Index('payment_reviews_source', { unique: true })
  @Column('text')
  source!: string;

  @Column('text')
  problem!: PaymentProblem;

  /** Stripe's id. It is no foreign key, since a customer with no address is nobody here. */
  @Column('text', { name: 'customer_id' })
  customerId!: string;

  /** The invoice, subscription or customer to look at. */
  @Column('text', { name: 'stripe_id' })
  stripeId!: string;

  /** Stripe's id of the price whose meaning this invoice waits for. */
  @Column('text', { name: 'price_id', nullable: true })
  priceId!: string | null;

  @Column('integer', { nullable: true })
  cents!: number | null;

  @Column('boolean')
  livemode!: boolean;

  @Column('timestamptz', { name: 'created_at', default: () => 'now()' })
  createdAt!: Date;

  @Column('timestamptz', { name: 'settled_at', nullable: true })
  settledAt!: Date | null;

  /** Moving its member in settled it, so undoing the move lists it again. */
  @Column('boolean', { name: 'is_moved', default: false })
  isMoved!: boolean;
}
