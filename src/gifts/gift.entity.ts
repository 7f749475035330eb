import { Check, Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { Person } from '../people/person.entity.js';

/** Months that one person has paid for, and another can accept. */
@Entity('gifts')
@Check('gifts_amounts', 'months > 0 AND cents >= 0 AND returned_cents >= 0')
export class Gift {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('integer')
  months!: number;

  @Column('integer')
  cents!: number;

  /** Its payment at Stripe. Null for a gift that an operator recorded. */
  @Column('text', { name: 'stripe_id', nullable: true })
  stripeId!: string | null;

  @Column('boolean', { name: 'is_test', default: false })
  isTest!: boolean;

  @Column('timestamptz', { name: 'paid_at' })
  paidAt!: Date;

  /** Null once they are erased, and when they paid cash and left no address. */
  @Index('gifts_of_buyer')
  @ForeignKey(() => Person, { name: 'gifts_buyer' })
  @Column('uuid', { name: 'buyer_id', nullable: true })
  buyerId!: string | null;

  @Column('integer', { name: 'buyer_link_version', default: 0 })
  buyerLinkVersion!: number;

  @Column('text', { name: 'from_name' })
  from!: string;

  /** Null once they are erased, and when a restore has lost the order. */
  @Index('gifts_of_recipient')
  @ForeignKey(() => Person, { name: 'gifts_recipient' })
  @Column('uuid', { name: 'recipient_id', nullable: true })
  recipientId!: string | null;

  @Column('integer', { name: 'recipient_link_version' })
  recipientLinkVersion!: number;

  /** The recipient has moved to an address that the buyer never gave, and must not learn. */
  @Column('boolean', { name: 'is_address_private', default: false })
  isAddressPrivate!: boolean;

  @Column('text', { name: 'to_name' })
  to!: string;

  @Column('text')
  message!: string;

  /** How often the buyer has changed the address. */
  @Column('integer', { default: 0 })
  corrections!: number;

  @Column('date', { name: 'send_on' })
  sendOn!: string;

  /** This and the next two are about the present address. */
  @Column('timestamptz', { name: 'sent_at', nullable: true })
  sentAt!: Date | null;

  @Column('timestamptz', { name: 'bounced_at', nullable: true })
  bouncedAt!: Date | null;

  @Column('timestamptz', { name: 'reminded_at', nullable: true })
  remindedAt!: Date | null;

  @Column('timestamptz', { name: 'accepted_at', nullable: true })
  acceptedAt!: Date | null;

  /** The recipient has been offered a plan, or the months ran out with no need to. */
  @Column('boolean', { name: 'is_offer_settled', default: false })
  isOfferSettled!: boolean;

  /** By refunds and lost disputes together. */
  @Column('integer', { name: 'returned_cents', default: 0 })
  returnedCents!: number;

  /** The last refund came back from the buyer's bank, so the club still owes it. */
  @Column('boolean', { name: 'has_failed_refund', default: false })
  hasFailedRefund!: boolean;

  @Column('timestamptz', { name: 'withdrawn_at', nullable: true })
  withdrawnAt!: Date | null;
}
