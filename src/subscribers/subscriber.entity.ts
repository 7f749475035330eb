import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn, TableInheritance } from 'typeorm';
import { Person } from '../people/person.entity.js';

/** What restaurant applications and waitlist entries have in common. `kind` tells them apart. */
@Entity('subscribers')
@TableInheritance({ column: { name: 'kind', type: 'text' } })
@Index('subscribers_search', { synchronize: false })
@Index('subscribers_import', ['importId', 'id'], { where: 'import_id IS NOT NULL' })
export abstract class Subscriber {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Index('subscribers_kind')
  @Column('text')
  kind!: 'application' | 'waitlist';

  @Column('text')
  status!: string;

  @Column('text')
  name!: string;

  @Index('subscribers_person')
  @ForeignKey(() => Person, { name: 'subscribers_person_fk' })
  @Column('uuid', { name: 'person_id' })
  personId!: string;

  /** Always the person's present address. */
  @Column('text')
  email!: string;

  @Column('text')
  zip!: string;

  @Column('text', { name: 'preferred_plan' })
  preferredPlan!: string;

  @Column('boolean', { name: 'marketing_consent' })
  marketingConsent!: boolean;

  /** The import that made it, and that may still take it back. */
  @ForeignKey('imports', { name: 'subscribers_import_fk' })
  @Column('uuid', { name: 'import_id', nullable: true })
  importId!: string | null;

  @Column('timestamptz', { name: 'created_at', default: () => 'now()' })
  createdAt!: Date;
}

/** The text that `subscribers_search` is built on, for a query whose alias is `row`. */
export const SUBSCRIBER_TEXT = `row.name || ' ' || row.email || ' ' ||
  coalesce(("row".metadata->>'restaurant_name') || ' ' || ("row".metadata->>'full_address'), row.zip)`;
