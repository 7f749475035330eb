import { Check, Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Partner } from '../partners/partner.entity.js';

/** One month's sending. It may run more than once, each time for those who are still owed a package. */
@Entity('shipments')
@Check('shipments_sent_when_approved', 'sending_since IS NULL OR approved_at IS NOT NULL')
export class Shipment {
  /** YYYY-MM */
  @PrimaryColumn('text')
  month!: string;

  /** A change of partners clears it. */
  @Column('timestamptz', { name: 'approved_at', nullable: true })
  approvedAt!: Date | null;

  /** The first run on or after the shipment day. A run ahead of that day does not count. */
  @Column('timestamptz', { name: 'started_at', nullable: true })
  startedAt!: Date | null;

  /** Set while a run is making packages, or waiting for Stripe. */
  @Column('timestamptz', { name: 'sending_since', nullable: true })
  sendingSince!: Date | null;

  /** When operators were told that it would not be ready. */
  @Column('timestamptz', { name: 'warned_at', nullable: true })
  warnedAt!: Date | null;

  /** When operators were told that its day had come with no approval. */
  @Column('timestamptz', { name: 'reported_late_at', nullable: true })
  reportedLateAt!: Date | null;
}

/** A partner from whom each of the month's packages gets one card. */
@Entity('shipment_partners')
export class ShipmentPartner {
  @ForeignKey(() => Shipment, { name: 'shipment_partners_shipment' })
  @PrimaryColumn('text')
  month!: string;

  @ForeignKey(() => Partner, { name: 'shipment_partners_partner' })
  @PrimaryColumn('uuid', { name: 'partner_id' })
  partnerId!: string;
}
