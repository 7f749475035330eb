import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';

/** An entry that was merged into another. Its id is kept so that the links mailed for it can still unsubscribe. */
@Entity('merged_entries')
export class MergedEntry {
  @PrimaryColumn('uuid')
  id!: string;

  @Index('merged_entries_entry')
  @ForeignKey('subscribers', { name: 'merged_entries_entry_fk', onDelete: 'CASCADE' })
  @Column('uuid', { name: 'entry_id' })
  entryId!: string;

  /** The code in the link that they shared, which now counts for the entry that stayed. */
  @Index('merged_entries_referral_code', { unique: true })
  @Column('text', { name: 'referral_code', nullable: true })
  referralCode!: string | null;
}
