import { Check, Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { StripePrice } from './stripe-price.entity.js';

/** Which plan a price at Stripe means. A trigger refuses every change: a corrected answer is a later row. */
@Entity('price_meanings')
@Check('price_meanings_months', 'CASE WHEN plan_id IS NULL THEN months = 0 ELSE months > 0 END')
export class PriceMeaning {
  @PrimaryGeneratedColumn('increment')
  id!: number;

  @Index('price_meanings_of_price')
  @ForeignKey(() => StripePrice, { name: 'price_meanings_price' })
  @Column('uuid', { name: 'price_id' })
  priceId!: string;

  /** Null when it is not for a membership. It is no foreign key, since a release's owner could delete a plan. */
  @Column('text', { name: 'plan_id', nullable: true })
  planId!: string | null;

  /** What one whole period adds to the ledger. */
  @Column('integer')
  months!: number;

  /** An operator said so, where otherwise it matched. */
  @Column('boolean', { name: 'is_answer' })
  isAnswer!: boolean;

  /** The import of members in whose preview it was answered. */
  @Column('uuid', { name: 'import_id', nullable: true })
  importId!: string | null;

  /** That import was undone, and the price has no meaning again. */
  @Column('boolean', { name: 'is_withdrawn', default: false })
  isWithdrawn!: boolean;

  @Column('timestamptz', { name: 'created_at', default: () => 'now()' })
  createdAt!: Date;
}
