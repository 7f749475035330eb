import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { StripeSubscription } from '../stripe-subscription.entity.js';

/**
 * - `made`: Stripe has the new price, and bills it from the next renewal
 * - `called-off`: they keep their price
 * - `overtaken`: the subscription ended, took another plan or price, or was given a later notice
 * - `undelivered`: the notice did not arrive, so they keep their price
 */
export type PriceChangeOutcome = 'made' | 'called-off' | 'overtaken' | 'undelivered';

/** One subscriber's move to a plan's new price, from the notice on. */
@Entity('price_changes')
@Index('price_changes_one_open', ['subscriptionId'], { unique: true, where: 'outcome IS NULL' })
export class PriceChange {
  @PrimaryGeneratedColumn('increment')
  id!: number;

  @Index('price_changes_of_subscription')
  @ForeignKey(() => StripeSubscription, { name: 'price_changes_subscription', onDelete: 'CASCADE' })
  @Column('text', { name: 'subscription_id' })
  subscriptionId!: string;

  @Column('text', { name: 'plan_id' })
  planId!: string;

  @Column('integer')
  months!: number;

  @Column('integer', { name: 'from_cents' })
  fromCents!: number;

  @Column('integer', { name: 'to_cents' })
  toCents!: number;

  /** Null until the notice has left, since its days count from then. */
  @Column('timestamptz', { name: 'notice_ends_at', nullable: true })
  noticeEndsAt!: Date | null;

  /** Null while it is open. */
  @Column('text', { nullable: true })
  outcome!: PriceChangeOutcome | null;

  @Column('timestamptz', { name: 'closed_at', nullable: true })
  closedAt!: Date | null;
}
