import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The form of someone who has gone to pay. Anyone can type any address, so it makes nobody a person of the club's. */
@Entity('gift_orders')
export class GiftOrder {
  /** The gift gets the same one. */
  @PrimaryColumn('uuid')
  id!: string;

  @Column('text', { name: 'checkout_id' })
  checkoutId!: string;

  @Column('text', { name: 'plan_id' })
  planId!: string;

  @Column('text', { name: 'buyer_email' })
  buyerEmail!: string;

  @Column('text', { name: 'from_name' })
  from!: string;

  @Column('text', { name: 'recipient_email' })
  recipientEmail!: string;

  @Column('text', { name: 'to_name' })
  to!: string;

  @Column('text')
  message!: string;

  @Column('date', { name: 'send_on' })
  sendOn!: string;

  @Column('timestamptz', { name: 'created_at', default: () => 'now()' })
  createdAt!: Date;
}
