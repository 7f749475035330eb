import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { Partner } from '../partner.entity.js';

/** The codes that were added in one go. */
@Entity('code_batches')
export class CodeBatch {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Index('code_batches_of_partner')
  @ForeignKey(() => Partner, { name: 'code_batches_partner', onDelete: 'CASCADE' })
  @Column('uuid', { name: 'partner_id' })
  partnerId!: string;

  @Column('boolean', { name: 'made_by_club' })
  madeByClub!: boolean;

  /** How many lines of its list were left out. */
  @Column('integer')
  damaged!: number;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;
}
