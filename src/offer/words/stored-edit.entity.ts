import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Part, Texts } from '../../club/passages.js';
import type { PhotoFacts } from '../../pictures/photo-facts.js';

/** The stored form of an `Edit`. A passage that was never touched has no row. */
@Entity('site_edits')
export class StoredEdit {
  @PrimaryColumn('text')
  part!: Part;

  @PrimaryColumn('text')
  slug!: string;

  @Column('jsonb', { default: {} })
  texts!: Texts;

  @Column('jsonb', { nullable: true })
  photo!: PhotoFacts | null;

  @Column('integer', { nullable: true })
  position!: number | null;

  @Column('boolean', { name: 'is_hidden', default: false })
  isHidden!: boolean;

  @Column('date', { name: 'changed_on', nullable: true })
  changedOn!: string | null;
}
