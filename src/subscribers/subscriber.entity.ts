import { Column, Entity, Index, PrimaryGeneratedColumn, TableInheritance } from 'typeorm';

/** One giving or withdrawing of consent to marketing mail, with the words that the person saw. */
interface ConsentChange {
  given: boolean;
  wording: string;
  /** ISO 8601 */
  at: string;
}

export const consentChange = (given: boolean, wording: string): ConsentChange => ({
  given,
  wording,
  at: new Date().toISOString(),
});

/** What restaurant applications and waitlist entries have in common. `kind` tells them apart. */
@Entity('subscribers')
@TableInheritance({ column: { name: 'kind', type: 'text' } })
@Index('subscribers_search', { synchronize: false })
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

  @Column('text')
  email!: string;

  @Column('text')
  zip!: string;

  @Column('text', { name: 'preferred_plan' })
  preferredPlan!: string;

  @Column('boolean', { name: 'marketing_consent' })
  marketingConsent!: boolean;

  /** Oldest first. */
  @Column('jsonb', { name: 'consent_log', default: [] })
  consentLog!: ConsentChange[];

  @Column('timestamptz', { name: 'created_at', default: () => 'now()' })
  createdAt!: Date;
}
