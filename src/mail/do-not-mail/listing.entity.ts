import { Check, Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';

/** Strongest first. A bounce stops all mail, and the other two stop letters. */
export const listingReasons = ['bounce', 'complaint', 'unsubscribed'] as const;
export type ListingReason = (typeof listingReasons)[number];

/** One reason why an address is on the do-not-mail list. */
@Entity('do_not_mail')
@Check('do_not_mail_reason', `reason IN ('bounce', 'complaint', 'unsubscribed')`)
export class Listing {
  /** The address's keyed hash, which is all that outlasts an erasure. */
  @PrimaryColumn('text')
  digest!: string;

  @PrimaryColumn('text')
  reason!: ListingReason;

  /** For joins. Postgres clears it when the person is erased or moves. */
  @Index('do_not_mail_email')
  @ForeignKey('people', 'email', { name: 'do_not_mail_email_fk', onDelete: 'SET NULL', onUpdate: 'SET NULL' })
  @Column('text', { nullable: true })
  email!: string | null;

  /** Who said so: a provider's name, `smtp`, `import` or `link`. */
  @Column('text')
  source!: string;

  @Column('timestamptz', { name: 'listed_at' })
  listedAt!: Date;

  /** A lifted listing is kept, so that a late copy of its report cannot bring it back. */
  @Column('timestamptz', { name: 'lifted_at', nullable: true })
  liftedAt!: Date | null;
}

/** As SQL: the strongest reason why a person's address is listed, or NULL. The reasons sort by strength. */
export const doNotMailReason = (email: string): string =>
  `(SELECT min(listing.reason) FROM do_not_mail AS listing WHERE listing.email = ${email} AND listing.lifted_at IS NULL)`;

/** As SQL: whether there is any. Postgres can answer this for a whole list in one pass. */
export const isListed = (email: string): string =>
  `EXISTS (SELECT FROM do_not_mail AS listing WHERE listing.email = ${email} AND listing.lifted_at IS NULL)`;

/** The reasons of everyone at once: `person_id, reason`. */
export const LISTED_PEOPLE = `
  SELECT people.id AS person_id, min(reason) AS reason FROM do_not_mail JOIN people USING (email)
  WHERE lifted_at IS NULL GROUP BY people.id`;

/** Those whose address bounces: `person_id`. */
export const BOUNCING_PEOPLE = `
  SELECT people.id AS person_id FROM do_not_mail JOIN people USING (email) WHERE lifted_at IS NULL AND reason = 'bounce'`;
