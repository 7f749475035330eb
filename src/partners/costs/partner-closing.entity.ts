import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { Partner } from '../partner.entity.js';

/** A time for which a partner was closed. The books need its days, since the cards could not be sent then. */
@Entity('partner_closings')
export class PartnerClosing {
  @PrimaryGeneratedColumn('increment')
  id!: number;

  @Index('partner_closings_of_partner')
  @ForeignKey(() => Partner, { name: 'partner_closings_partner', onDelete: 'CASCADE' })
  @Column('uuid', { name: 'partner_id' })
  partnerId!: string;

  @Column('date', { name: 'closed_on' })
  closedOn!: string;

  @Column('date', { name: 'reopened_on', nullable: true })
  reopenedOn!: string | null;
}
