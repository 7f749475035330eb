import { Column, Entity, Index, PrimaryGeneratedColumn } from 'typeorm';
import type { Arrival } from '../club/arrival.js';

/** An address that the club knows, for any reason. */
@Entity('people')
@Index('people_search', { synchronize: false })
export class Person {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Index('people_email', { unique: true })
  @Column('text')
  email!: string;

  /** Taken from their records. Empty when none gives one. */
  @Column('text', { default: '' })
  name!: string;

  /** What else the desk's search finds them by: their other names, restaurants and street addresses. */
  @Column('text', { default: '' })
  keywords!: string;

  /** The operators' own. */
  @Column('text', { default: '' })
  notes!: string;

  /** How they had found the club when they signed up for an account, for a waitlist entry that comes later. */
  @Column('jsonb', { nullable: true })
  arrival!: Arrival | null;

  /** A change of address raises it, which voids the links about this person in the old mailbox. */
  @Column('integer', { name: 'link_version', default: 0 })
  linkVersion!: number;

  @Index('people_created')
  @Column('timestamptz', { name: 'created_at', default: () => 'now()' })
  createdAt!: Date;
}

/** The text that `people_search` is built on, for a query that knows the table by this alias. */
export const personText = (alias: string): string =>
  `"${alias}".name || ' ' || "${alias}".email || ' ' || "${alias}".keywords`;
