import { Check, Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { CardCode } from '../../partners/stock/card-code.entity.js';
import { Package } from '../package.entity.js';

/** A code in someone's hands. Its row is never deleted. */
@Entity('cards')
@Check('cards_noted_cents', 'noted_cents > 0')
@Index('cards_of_package', ['packageId'])
@Index('cards_replaced_once', ['replacesId'], { unique: true, where: 'replaces_id IS NOT NULL' })
export class Card {
  /** The id of its code, which therefore can have only one holder. */
  @ForeignKey(() => CardCode, { name: 'cards_code' })
  @PrimaryColumn('uuid')
  id!: string;

  @ForeignKey(() => Package, { name: 'cards_package' })
  @Column('uuid', { name: 'package_id' })
  packageId!: string;

  @ForeignKey(() => Card, { name: 'cards_replaced_card' })
  @Column('uuid', { name: 'replaces_id', nullable: true })
  replacesId!: string | null;

  /** A change of address or an erasure raises it, which voids the holder's link. */
  @Column('integer', { name: 'link_version', default: 0 })
  linkVersion!: number;

  /** Turning the gift off raises it, which voids the friend's link. */
  @Column('integer', { name: 'gift_version', default: 0 })
  giftVersion!: number;

  /** The holder's own note of what is left, on a card whose balance only the partner knows. */
  @Column('integer', { name: 'noted_cents', nullable: true })
  notedCents!: number | null;

  /** Their note that nothing is. */
  @Column('timestamptz', { name: 'used_at', nullable: true })
  usedAt!: Date | null;

  @Column('timestamptz', { name: 'given_at', nullable: true })
  givenAt!: Date | null;

  @Column('timestamptz', { name: 'replaced_at', nullable: true })
  replacedAt!: Date | null;
}
