import { Check, Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import type { GalleryCategory } from '../club/gallery.js';
import type { PartnerState, TillScans } from '../club/partners.js';
import { Person } from '../people/person.entity.js';
import { Subscriber } from '../subscribers/subscriber.entity.js';
import type { PhotoFacts } from '../pictures/photo-facts.js';
import type { RememberedAnswers } from './stock/lists/remembered-answers.js';

/** A business whose cards the club sends. */
@Entity('partners')
@Check('partners_category', `category IN ('featured', 'carts', 'favorites')`)
@Check('partners_state', `state IN ('active', 'paused', 'closed')`)
@Check('partners_till_scans', `till_scans IN ('code', 'square', 'nothing')`)
@Index('partners_name_and_address', { synchronize: false })
export class Partner {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('text')
  name!: string;

  @Column('text')
  category!: GalleryCategory;

  @Column('text')
  blurb!: string;

  @Column('text')
  address!: string;

  /** Such as "Alberta". A wallet shows it under the name. */
  @Column('text', { default: '' })
  neighborhood!: string;

  @Column('text')
  website!: string;

  @Column('text', { name: 'how_to_use' })
  howToUse!: string;

  @Column('text', { name: 'till_scans', default: 'code' })
  tillScans!: TillScans;

  /** When its first phone became a counter. It outlasts the phones, so that a card never has a second record. */
  @Column('timestamptz', { name: 'counter_since', nullable: true })
  counterSince!: Date | null;

  /** They were given a tick-off sheet, whose ticks the club does not have. */
  @Column('boolean', { name: 'keeps_sheet', default: false })
  keepsSheet!: boolean;

  /** How the operator said that this partner's lists of cards are read. */
  @Column('jsonb', { name: 'list_answers', default: {} })
  listAnswers!: RememberedAnswers;

  @Column('text', { default: 'active' })
  state!: PartnerState;

  /** Whether the site shows it while it is active. Its cards can be sent either way. */
  @Column('boolean')
  published!: boolean;

  @Column('jsonb', { nullable: true })
  photo!: PhotoFacts | null;

  /** Raised by each edit, so that a form opened before it cannot undo it. */
  @Column('integer', { default: 1 })
  revision!: number;

  @Index('partners_of_application', { unique: true })
  @ForeignKey(() => Subscriber, { name: 'partners_application', onDelete: 'SET NULL' })
  @Column('uuid', { name: 'application_id', nullable: true })
  applicationId!: string | null;

  /** The contact. */
  @Index('partners_of_person')
  @ForeignKey(() => Person, { name: 'partners_person' })
  @Column('uuid', { name: 'person_id', nullable: true })
  personId!: string | null;

  @Column('timestamptz', { name: 'created_at', default: () => 'now()' })
  createdAt!: Date;
}
