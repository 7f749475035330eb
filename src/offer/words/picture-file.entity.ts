import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import type { Part } from '../../club/passages.js';
import { StoredEdit } from './stored-edit.entity.js';

/** One size of the logo, or of a slide's photo. The upload itself is not kept. */
@Entity('site_pictures')
@ForeignKey(() => StoredEdit, ['part', 'slug'], ['part', 'slug'], {
  name: 'site_pictures_edit',
  onDelete: 'CASCADE',
})
export class PictureFile {
  @PrimaryColumn('text')
  part!: Part;

  @PrimaryColumn('text')
  slug!: string;

  /** Where it is served, such as `/pictures/3f9a0c51de/800.webp`. */
  @PrimaryColumn('text')
  path!: string;

  @Column('bytea')
  bytes!: Buffer;
}
