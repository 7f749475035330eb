import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import type { CashFigure, LineKind } from '../../club/cashbook.js';
import { Payment } from './payment.entity.js';

/** What one event added to one figure of the books. A trigger refuses every change but the filling in of `cents`. */
@Entity('cashbook_lines')
@Index('cashbook_lines_of_month', ['month', 'figure', 'at', 'id'])
@Index('cashbook_lines_in_and_back', ['at', 'id'], { where: `figure IN ('received', 'refunded')` })
export class CashbookLine {
  @PrimaryGeneratedColumn('increment', { type: 'bigint' })
  id!: string;

  @Index('cashbook_lines_of_payment')
  @ForeignKey(() => Payment, { name: 'cashbook_lines_payment' })
  @Column('bigint', { name: 'payment_id' })
  paymentId!: string;

  @Column('text')
  figure!: CashFigure;

  @Column('text')
  kind!: LineKind;

  /** Null while it is not known. */
  @Column('integer', { nullable: true })
  cents!: number | null;

  /** How many paid months it is about, if any. */
  @Column('integer', { default: 0 })
  months!: number;

  /** When it happened. */
  @Column('timestamptz')
  at!: Date;

  /** The month that it counts in, as YYYY-MM. That is a later one when the club learned of it late. */
  @Column('text')
  month!: string;
}
