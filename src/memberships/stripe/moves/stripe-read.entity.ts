import { Column, Entity, ForeignKey, PrimaryColumn, PrimaryGeneratedColumn } from 'typeorm';
import type { CopiedLists } from './account-copy.js';

/** How far a read has come. */
export interface ReadBookmark {
  list: 'subscriptions' | 'refunds' | 'disputes' | 'charges' | 'invoices' | 'prices';
  /** The id of the last object that was read of that list. */
  after?: string;
  /** The longest period of any subscription, which says how old an invoice can be and still matter. */
  longestMonths: number;
  /** The ids that the lists have named, and that are still to be fetched. */
  charges: string[];
  prices: string[];
}

/** One reading of the whole account, for moving its subscribers in. */
@Entity('stripe_reads')
export class StripeRead {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('boolean')
  livemode!: boolean;

  @Column('timestamptz', { name: 'began_at' })
  beganAt!: Date;

  /** Null once all is read. */
  @Column('jsonb', { nullable: true })
  bookmark!: ReadBookmark | null;

  /** How many subscriptions have been read. */
  @Column('integer', { default: 0 })
  subscriptions!: number;

  /** Why the last page failed. It is empty once one has been read. */
  @Column('text', { name: 'last_error', default: '' })
  lastError!: string;

  /** The draft that was made of it. */
  @Column('uuid', { name: 'import_id', nullable: true })
  importId!: string | null;

  @Column('timestamptz', { name: 'created_at', default: () => 'now()' })
  createdAt!: Date;
}

/** What one page gave. Pages are deleted as soon as the read ends. */
@Entity('stripe_read_pages')
export class StripeReadPage {
  @ForeignKey(() => StripeRead, { name: 'stripe_read_pages_read', onDelete: 'CASCADE' })
  @PrimaryColumn('uuid', { name: 'read_id' })
  readId!: string;

  @PrimaryColumn('integer')
  position!: number;

  @Column('jsonb')
  found!: Partial<CopiedLists>;
}
