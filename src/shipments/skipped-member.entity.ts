import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Person } from '../people/person.entity.js';
import { Shipment } from './shipment.entity.js';

/** A member who was owed a package, but whose address is on the do-not-mail list. Their next package deletes the row. */
@Entity('skipped_members')
export class SkippedMember {
  @ForeignKey(() => Person, { name: 'skipped_members_person' })
  @PrimaryColumn('uuid', { name: 'person_id' })
  personId!: string;

  /** The last month in which they were skipped. */
  @ForeignKey(() => Shipment, { name: 'skipped_members_shipment' })
  @Column('text')
  month!: string;

  @Column('timestamptz', { name: 'skipped_at' })
  skippedAt!: Date;

  /** An operator took them off this month's list. */
  @Column('boolean', { name: 'dealt_with', default: false })
  dealtWith!: boolean;
}
