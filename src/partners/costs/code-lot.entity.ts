import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { CodeBatch } from '../stock/code-batch.entity.js';

/**
 * Counts the codes of a batch that share a last day and a fate, so that the books and the desk need not read each code.
 * Only the triggers of `card_codes` write it. A day that never comes is `infinity`.
 */
@Entity('code_lots')
export class CodeLot {
  @ForeignKey(() => CodeBatch, { name: 'code_lots_batch', onDelete: 'CASCADE' })
  @PrimaryColumn('uuid', { name: 'batch_id' })
  batchId!: string;

  @PrimaryColumn('date', { name: 'expires_on' })
  expiresOn!: string;

  @PrimaryColumn('text')
  fate!: 'unsent' | 'sent' | 'withdrawn' | 'set-aside';

  /** The day of that fate, in Portland. */
  @PrimaryColumn('date', { name: 'left_on' })
  leftOn!: string;

  @Column('integer')
  cards!: number;

  /** Of them all. */
  @Column('bigint', { name: 'value_cents' })
  valueCents!: string;
}
