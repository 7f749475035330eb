import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { CodeBatch } from '../../partners/stock/code-batch.entity.js';

/** What was spent of a batch's cards on one day, less undos, so that the books need not read each redemption. */
@Entity('spending_tallies')
export class SpendingTally {
  @ForeignKey(() => CodeBatch, { name: 'spending_tallies_batch' })
  @PrimaryColumn('uuid', { name: 'batch_id' })
  batchId!: string;

  @PrimaryColumn('date')
  day!: string;

  @Column('integer')
  cents!: number;
}
