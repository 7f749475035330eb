import { Check, Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import type { CostTerms, Payable } from '../../club/costs.js';
import { CodeBatch } from '../stock/code-batch.entity.js';

/** What each card of a batch costs, and when. A batch with no row has an unknown cost. A row never changes. */
@Entity('batch_terms')
@Check('batch_terms_cost', 'cost_cents >= 0')
@Check('batch_terms_payable', `payable IN ('bought', 'sent', 'redeemed')`)
@Index('batch_terms_of_batch', ['batchId', 'id'])
@Index('batch_terms_one_first', ['batchId'], { unique: true, where: 'corrected_on IS NULL' })
export class BatchTerms implements CostTerms {
  @PrimaryGeneratedColumn('increment')
  id!: number;

  @ForeignKey(() => CodeBatch, { name: 'batch_terms_batch', onDelete: 'CASCADE' })
  @Column('uuid', { name: 'batch_id' })
  batchId!: string;

  @Column('integer', { name: 'cost_cents' })
  costCents!: number;

  @Column('text')
  payable!: Payable;

  /** The day from which it replaces the row before. A batch's first row has none, and holds from the start. */
  @Column('date', { name: 'corrected_on', nullable: true })
  correctedOn!: string | null;
}
