import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import type { CashFigure } from '../../club/cashbook.js';

/**
 * The lines, added up by month, so that the books take no longer to read as they grow. Only a trigger on the lines
 * writes it, in the same statement. Writers never wait for each other, so a figure may be the sum of a few rows.
 */
@Entity('cashbook_totals')
export class CashbookTotal {
  @PrimaryGeneratedColumn('increment', { type: 'bigint' })
  id!: string;

  @Column('text')
  month!: string;

  @Column('text')
  figure!: CashFigure;

  @Column('boolean', { name: 'is_test' })
  isTest!: boolean;

  @Column('bigint')
  cents!: string;

  /** How many of the lines have no amount yet. */
  @Column('integer')
  unknown!: number;
}
