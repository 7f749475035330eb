import { Column, Entity, PrimaryColumn } from 'typeorm';

/** When the club first had a key of this mode. */
@Entity('stripe_connections')
export class StripeConnection {
  @PrimaryColumn('boolean')
  livemode!: boolean;

  /** Invoices paid before this add no months. */
  @Column('timestamptz', { name: 'connected_at' })
  connectedAt!: Date;

  @Column('timestamptz', { name: 'reconciled_at', nullable: true })
  reconciledAt!: Date | null;
}
