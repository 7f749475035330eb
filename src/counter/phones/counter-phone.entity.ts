import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { Partner } from '../../partners/partner.entity.js';
import { Person } from '../../people/person.entity.js';

/** An invitation and, once it is accepted, the browser that it made a counter. Its times are Postgres's own. */
@Entity('counter_phones')
export class CounterPhone {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Index('counter_phones_of_partner')
  @ForeignKey(() => Partner, { name: 'counter_phones_partner', onDelete: 'CASCADE' })
  @Column('uuid', { name: 'partner_id' })
  partnerId!: string;

  /** Who was invited. Null once the phone is removed, or they are erased. */
  @Index('counter_phones_of_person')
  @ForeignKey(() => Person, { name: 'counter_phones_person' })
  @Column('uuid', { name: 'person_id', nullable: true })
  personId!: string | null;

  @Column('timestamptz', { name: 'invited_at', default: () => 'now()' })
  invitedAt!: Date;

  /** SHA-256 of the token in its cookie. */
  @Index('counter_phones_token', { unique: true })
  @Column('text', { name: 'token_digest', nullable: true })
  tokenDigest!: string | null;

  /** Such as "Safari on iPhone". */
  @Column('text', { nullable: true })
  browser!: string | null;

  @Column('timestamptz', { name: 'added_at', nullable: true })
  addedAt!: Date | null;

  /** True to the minute. */
  @Column('timestamptz', { name: 'last_used_at', nullable: true })
  lastUsedAt!: Date | null;

  /** How many it has typed. With too many, it can only scan. */
  @Column('integer', { name: 'wrong_codes', default: 0 })
  wrongCodes!: number;

  /** When they are forgotten. */
  @Column('timestamptz', { name: 'wrong_codes_until', nullable: true })
  wrongCodesUntil!: Date | null;

  /** The row stays, so that its redemptions still say which phone took them. */
  @Column('timestamptz', { name: 'removed_at', nullable: true })
  removedAt!: Date | null;
}
