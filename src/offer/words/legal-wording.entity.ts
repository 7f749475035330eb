import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { LegalPart } from '../../club/passages.js';

/** How a legal page last read, so that the club notices when it reads differently. */
@Entity('legal_wordings')
export class LegalWording {
  @PrimaryColumn('text')
  part!: LegalPart;

  @Column('text')
  digest!: string;

  /** Null while it reads as it did on the club's first day. */
  @Column('date', { name: 'changed_on', nullable: true })
  changedOn!: string | null;
}
