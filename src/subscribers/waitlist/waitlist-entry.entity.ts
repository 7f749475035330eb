import { ChildEntity, Column, ForeignKey, Index } from 'typeorm';
import type { PlanId } from '../../club/plans.js';
import type { LinkSubject } from '../../links/links.service.js';
import { Subscriber } from '../subscriber.entity.js';

/**
 * `lapsed` let an invitation run out, and takes no turn until they ask. `admitted` has left the line as a member:
 * a trigger turns a member's `confirmed` or `invited` entry into it.
 */
export const entryStatuses = ['unconfirmed', 'confirmed', 'invited', 'lapsed', 'admitted'] as const;
export type EntryStatus = (typeof entryStatuses)[number];

/** Those who hold a place and are still waiting. */
export const inLineStatuses: EntryStatus[] = ['confirmed', 'invited'];

/** One address on the waitlist. Until it is confirmed, its plan and consent are only what somebody typed. */
@ChildEntity('waitlist')
@Index('subscribers_waitlist_email', ['email'], { unique: true, where: `kind = 'waitlist'` })
@Index('subscribers_line', ['place', 'createdAt'], { where: `kind = 'waitlist'` })
@Index('subscribers_line_by_status', ['status', 'place', 'createdAt'], { where: `kind = 'waitlist'` })
@Index('subscribers_plans', ['status', 'preferredPlan'], { where: `kind = 'waitlist'` })
@Index('subscribers_joined', ['createdAt'], { where: `kind = 'waitlist' AND status <> 'unconfirmed'` })
@Index('subscribers_sources', ['source', 'status'], { where: `kind = 'waitlist'` })
@Index('subscribers_invited', ['status', 'personId', 'invitedAt'], {
  where: `kind = 'waitlist' AND status IN ('invited', 'lapsed', 'admitted')`,
})
@Index('subscribers_reservations', ['reservedUntil'], {
  where: `status = 'invited' AND reserved_until IS NOT NULL`,
})
export class WaitlistEntry extends Subscriber {
  declare status: EntryStatus;
  declare preferredPlan: PlanId;

  /** Their ticket, which orders the line. It is drawn on confirming, and only a merge changes it. See `LineNumbers`. */
  @Column('integer', { nullable: true })
  place!: number | null;

  /** A change of address raises it, which voids the links in the old mailbox. */
  @Column('integer', { name: 'link_version', default: 0 })
  linkVersion!: number;

  @Column('timestamptz', { name: 'link_sent_at', nullable: true })
  linkSentAt!: Date | null;

  @Column('timestamptz', { name: 'confirmed_at', nullable: true })
  confirmedAt!: Date | null;

  @Column('timestamptz', { name: 'invited_at', nullable: true })
  invitedAt!: Date | null;

  /** When the place that the club offered them by itself passes on. Null for an invitation by hand. */
  @Column('timestamptz', { name: 'reserved_until', nullable: true })
  reservedUntil!: Date | null;

  /** Where they came from, as a link or the referring site gave it. Empty when nothing did. */
  @Column('text', { default: '' })
  source!: string;

  /** The random code in the link that they share. */
  @Index('subscribers_referral_code', { unique: true, where: `kind = 'waitlist'` })
  @Column('text', { name: 'referral_code', default: () => 'new_referral_code()' })
  referralCode!: string;

  /** The entry of the friend through whose link they joined. */
  @Index('subscribers_referrer', { where: 'referrer_id IS NOT NULL' })
  @ForeignKey('subscribers', { name: 'subscribers_referrer_fk', onDelete: 'SET NULL' })
  @Column('uuid', { name: 'referrer_id', nullable: true })
  referrerId!: string | null;
}

/** As SQL. A box ticked on an unconfirmed entry is nobody's consent yet. */
export const WANTS_NEWS = `(marketing_consent AND status <> 'unconfirmed')`;

/** The part of a mail that says whose it is. */
export const addressedToEntry = (
  entry: WaitlistEntry,
): { to: string; personId: string; about: LinkSubject } => ({
  to: entry.email,
  personId: entry.personId,
  about: { id: entry.id, version: entry.linkVersion },
});

/** The condition that finds the entry which a link opens. */
export const linkedEntry = ({ id, version }: LinkSubject): Pick<WaitlistEntry, 'id' | 'linkVersion'> => ({
  id,
  linkVersion: version,
});
