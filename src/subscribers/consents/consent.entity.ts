import { Check, Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';

/** A consent that was given or withdrawn. A trigger keeps a row from being rewritten. */
@Entity('consents')
@Check('consents_topic', `topic IN ('news', 'partner-updates')`)
export class Consent {
  @PrimaryGeneratedColumn({ type: 'bigint' })
  id!: string;

  /** The waitlist entry or the application. Its `marketing_consent` is what its latest row here says. */
  @Index('consents_subscriber')
  @ForeignKey('subscribers', { name: 'consents_subscriber_fk', onDelete: 'CASCADE' })
  @Column('uuid', { name: 'subscriber_id' })
  subscriberId!: string;

  @Column('text')
  topic!: 'news' | 'partner-updates';

  @Column('boolean')
  given!: boolean;

  /** The words that the person saw. */
  @Column('text')
  wording!: string;

  /** Where it came from, as the desk shows it: "An unsubscribe link". */
  @Column('text')
  source!: string;

  @Column('timestamptz', { default: () => 'now()' })
  at!: Date;
}

/** As SQL: a column of the latest consent of the subscriber with this alias. */
export const latestConsent = (column: keyof Consent, alias: string): string =>
  `(SELECT ${column} FROM consents WHERE subscriber_id = "${alias}".id ORDER BY at DESC, id DESC LIMIT 1)`;
