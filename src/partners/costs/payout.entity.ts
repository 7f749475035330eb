import { Check, Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { Partner } from '../partner.entity.js';

/** Money that an operator says was paid to a partner. A row never changes: a wrong one gets its reversal. */
@Entity('payouts')
@Check('payouts_sign', 'CASE WHEN reverses_id IS NULL THEN cents > 0 ELSE cents < 0 END')
export class Payout {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Index('payouts_of_partner')
  @ForeignKey(() => Partner, { name: 'payouts_partner' })
  @Column('uuid', { name: 'partner_id' })
  partnerId!: string;

  /** Negative for a reversal. */
  @Column('integer')
  cents!: number;

  @Column('text')
  note!: string;

  @Index('payouts_reversed_once', { unique: true })
  @ForeignKey(() => Payout, { name: 'payouts_reversed' })
  @Column('uuid', { name: 'reverses_id', nullable: true })
  reversesId!: string | null;

  @Column('timestamptz')
  at!: Date;
}
