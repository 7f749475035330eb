import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Partner } from '../partner.entity.js';

/** One size of a partner's photo. The original is not kept. */
@Entity('partner_photos')
export class PhotoFile {
  @ForeignKey(() => Partner, { name: 'partner_photos_partner', onDelete: 'CASCADE' })
  @PrimaryColumn('uuid', { name: 'partner_id' })
  partnerId!: string;

  /** Such as `800.webp`. */
  @PrimaryColumn('text')
  file!: string;

  @Column('text')
  version!: string;

  @Column('bytea')
  bytes!: Buffer;
}
