import { Check, Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { Person } from '../people/person.entity.js';

/** A person's dealings with the club as a member. It begins with an invitation, a checkout or a first month. */
@Entity('memberships')
@Check('memberships_first_month', '(since IS NULL) = (first_month IS NULL)')
@Check('memberships_pause_end', 'pause_ends_at IS NULL OR (pause_ends_at > paused_at) IS TRUE')
@Index('memberships_since', ['since', 'personId'])
export class Membership {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  /** Null once the person is erased. The row stays for the ledger, and so that Stripe cannot bring them back. */
  @Index('memberships_of_person', { unique: true })
  @ForeignKey(() => Person, { name: 'memberships_person', onDelete: 'SET NULL' })
  @Column('uuid', { name: 'person_id', nullable: true })
  personId!: string | null;

  /** Only for someone with no place in line. The waitlist entry records everyone else's invitation. */
  @Column('timestamptz', { name: 'invited_at', nullable: true })
  invitedAt!: Date | null;

  @Column('timestamptz', { name: 'reminded_at', nullable: true })
  remindedAt!: Date | null;

  /** Since when a former member has waited for a free place. */
  @Column('timestamptz', { name: 'place_asked_at', nullable: true })
  placeAskedAt!: Date | null;

  /** Until when a place is kept for a former member to pay for. */
  @Column('timestamptz', { name: 'place_kept_until', nullable: true })
  placeKeptUntil!: Date | null;

  /** When they first became a member. */
  @Column('timestamptz', { nullable: true })
  since!: Date | null;

  /** YYYY-MM. No earlier month's package is ever theirs, even by Send now. It is the month in which they joined. */
  @Column('text', { name: 'first_month', nullable: true })
  firstMonth!: string | null;

  @Column('boolean', { default: false })
  welcomed!: boolean;

  /** Only `endPause` clears it. */
  @Column('timestamptz', { name: 'paused_at', nullable: true })
  pausedAt!: Date | null;

  /** The start of the day on which the pause ends by itself. */
  @Column('timestamptz', { name: 'pause_ends_at', nullable: true })
  pauseEndsAt!: Date | null;

  /** They have had the mail that comes before that day. */
  @Column('boolean', { name: 'pause_end_told', default: false })
  pauseEndTold!: boolean;

  /** From their first skip or gift on, a subscription renews only once their paid months are used. */
  @Column('boolean', { name: 'renewal_waits', default: false })
  renewalWaits!: boolean;

  /** They paused or resumed here, and Stripe has yet to be told. */
  @Column('boolean', { name: 'pause_unsent', default: false })
  pauseUnsent!: boolean;

  /** The last Checkout session that they were sent to. No earlier one is still open. */
  @Column('text', { name: 'checkout_id', nullable: true })
  checkoutId!: string | null;

  @Column('timestamptz', { name: 'erased_at', nullable: true })
  erasedAt!: Date | null;
}
