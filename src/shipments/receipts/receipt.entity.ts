import { Check, Column, Entity, Index, PrimaryColumn } from 'typeorm';
import type { ReceiptPackage } from './receipt-file.js';

/** The cards that one transaction handed out. Its mail outlasts a restore, which this row may not. */
@Entity('receipts')
@Check('receipts_state', `state IN ('settled', 'awaited', 'taken-back')`)
export class Receipt {
  @PrimaryColumn('uuid')
  id!: string;

  /** What operators call it. After a restore that went without some receipts, a number can come twice. */
  @Index('receipts_number')
  @Column('integer')
  number!: number;

  /** During a hold, one that the database had lost is `awaited` once it is known of, and then `taken-back`. */
  @Column('text')
  state!: 'settled' | 'awaited' | 'taken-back';

  /** The one before it, by which a gap is found. */
  @Column('uuid', { name: 'previous_id', nullable: true })
  previousId!: string | null;

  @Column('uuid', { name: 'card_ids', array: true, default: '{}' })
  cardIds!: string[];

  /** What its file said, kept only while it is `taken-back`. */
  @Column('jsonb', { nullable: true })
  packages!: ReceiptPackage[] | null;

  @Column('timestamptz', { name: 'issued_at', nullable: true })
  issuedAt!: Date | null;
}
