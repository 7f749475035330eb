import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** How far a reconciliation has read. */
export interface Bookmark {
  beganAt: string;
  livemode: boolean;
  list: 'subscriptions' | 'unlisted' | 'test-clocks' | 'invoices' | 'gifts' | 'refunds' | 'disputes';
  /** The id of the last object that was read of that list. */
  after?: string;
  /** The club's running subscriptions that no page has shown yet. */
  unlisted: string[];
}

/** A reason to ask Stripe afresh: a webhook's event, a change made here, or something that the reconciliation found. */
@Entity('stripe_tasks')
export class StripeTask {
  /** For an event, Stripe's own id, so that a repeat adds nothing. */
  @PrimaryColumn('text')
  id!: string;

  /** An event's type, or `change`, `reconciliation`, `reconciliation-page` or `found`. */
  @Column('text')
  type!: string;

  /** Stripe's name for the kind of object, such as `invoice`. */
  @Column('text')
  object!: string;

  @Column('text', { name: 'object_id' })
  objectId!: string;

  @Column('text', { name: 'customer_id', nullable: true })
  customerId!: string | null;

  /** It is known to be about a payment with no customer, as a gift's is, and so about no subscriber. */
  @Column('boolean', { name: 'has_no_customer', default: false })
  hasNoCustomer!: boolean;

  /** Of a `reconciliation-page` that is still to be read. */
  @Column('jsonb', { nullable: true })
  bookmark!: Bookmark | null;

  @Column('integer', { default: 0 })
  attempts!: number;

  @Column('text', { name: 'last_error', nullable: true })
  lastError!: string | null;

  @Index('stripe_tasks_waiting', { where: 'done_at IS NULL' })
  @Column('timestamptz', { name: 'due_at', default: () => 'now()' })
  dueAt!: Date;

  @Column('timestamptz', { name: 'done_at', nullable: true })
  doneAt!: Date | null;
}
