import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import type { PaymentMethod } from '../../club/cashbook.js';
import { Membership } from '../membership.entity.js';

/** A sum that came in, an opening balance, or a sum paid back by hand. Its lines say what became of it. */
@Entity('payments')
export class Payment {
  @PrimaryGeneratedColumn('increment', { type: 'bigint' })
  id!: string;

  /** Such as `invoice:in_123` or `gift:…`. It is unique, so nothing counts twice. */
  @Index('payments_source', { unique: true })
  @Column('text')
  source!: string;

  @Column('text')
  method!: PaymentMethod;

  /** Null for an opening balance whose worth is not known yet. 0 where only a refund is in the books. */
  @Column('integer', { nullable: true })
  cents!: number | null;

  /** Null for a gift that has not been accepted. */
  @Index('payments_of_membership')
  @ForeignKey(() => Membership, { name: 'payments_membership' })
  @Column('uuid', { name: 'membership_id', nullable: true })
  membershipId!: string | null;

  /** The source of the ledger's row whose months will earn it. */
  @Column('text', { name: 'pays_for', nullable: true })
  paysFor!: string | null;

  /** How many months that row added. Null until that is settled, and 0 once no month will ever earn it. */
  @Column('integer', { nullable: true })
  months!: number | null;

  /** The invoice or payment intent. */
  @Column('text', { name: 'stripe_id', nullable: true })
  stripeId!: string | null;

  @Column('boolean', { name: 'is_gift', default: false })
  isGift!: boolean;

  /** It came from Stripe's test mode. */
  @Column('boolean', { name: 'is_test', default: false })
  isTest!: boolean;

  /** When to ask Stripe for its fee, for as long as that is unknown. */
  @Index('payments_fee_due', { where: 'fee_due_at IS NOT NULL' })
  @Column('timestamptz', { name: 'fee_due_at', nullable: true })
  feeDueAt!: Date | null;
}
