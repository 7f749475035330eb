import { Injectable } from '@nestjs/common';
import { Any, IsNull, type EntityManager, type FindOptionsWhere } from 'typeorm';
import { DataKey } from '../../database/data-key.js';
import { Listing, type ListingReason } from './listing.entity.js';

export { doNotMailReason, type ListingReason } from './listing.entity.js';

type Cause = Pick<Listing, 'reason' | 'source'>;

/** The reasons by which a person has asked for no more letters. */
export type Objection = Exclude<ListingReason, 'bounce'>;
type ObjectionListener = (
  transaction: EntityManager,
  email: string,
  objection: Objection,
) => Promise<unknown>;

/** As SQL: the address if a person has it, and otherwise NULL, so that the list alone names nobody. */
const ifKnown = (email: string): string => `(SELECT email FROM people WHERE email = ${email} FOR KEY SHARE)`;

/**
 * The addresses that bounced or complained. Adding one takes the data key. While that is locked, an address
 * is found only if it belongs to a person.
 */
@Injectable()
export class DoNotMail {
  private readonly objectionListeners: ObjectionListener[] = [];

  constructor(private readonly dataKey: DataKey) {}

  /** The listener runs in the transaction that records a complaint or an unsubscribe, with the address's person locked. */
  onObjection(listener: ObjectionListener): void {
    this.objectionListeners.push(listener);
  }

  /**
   * Adding an address again changes nothing, also after it was lifted. Add its person first, if it is to have one.
   * Gives each address's digest, and whether its listing is new.
   */
  async add(
    transaction: EntityManager,
    emails: string[],
    { reason, source }: Cause,
  ): Promise<{ digest: string; isNew: boolean }[]> {
    const digests = emails.map((email) => this.digest(email));
    const added = await transaction.query<{ digest: string }[]>(
      `INSERT INTO do_not_mail (digest, email, reason, source, listed_at)
       SELECT digest, ${ifKnown('address')}, $3, $4, now() FROM unnest($1::text[], $2::text[]) AS given (digest, address)
       ON CONFLICT DO NOTHING RETURNING digest`,
      [digests, emails, reason, source],
    );
    const fresh = new Set(added.map(({ digest }) => digest));
    return digests.map((digest) => ({ digest, isNew: fresh.has(digest) }));
  }

  /** Takes back what `add` did, unless it was lifted or reported since. Gives the addresses that belong to people. */
  async takeBack(
    transaction: EntityManager,
    digests: string[],
    { reason, source }: Cause,
  ): Promise<string[]> {
    const [removed] = await transaction.query<[{ email: string | null }[], number]>(
      `DELETE FROM do_not_mail WHERE digest = ANY($1) AND reason = $2 AND source = $3 AND lifted_at IS NULL
       RETURNING email`,
      [digests, reason, source],
    );
    return removed.flatMap(({ email }) => email ?? []);
  }

  /** Lists an address for an event at a known time. Gives false for a report that is repeated or out of date. */
  async report(
    transaction: EntityManager,
    email: string,
    { reason, source }: Cause,
    at: Date,
  ): Promise<boolean> {
    const listed = await transaction.query<unknown[]>(
      `INSERT INTO do_not_mail AS old (digest, email, reason, source, listed_at) VALUES ($1, ${ifKnown('$2')}, $3, $4, $5)
       ON CONFLICT (digest, reason) DO UPDATE SET email = excluded.email, source = $4, listed_at = $5, lifted_at = NULL
         WHERE $5 > greatest(old.listed_at, old.lifted_at)
       RETURNING reason`,
      [this.digest(email), email, reason, source, at],
    );
    if (listed.length === 0) return false;
    if (reason !== 'bounce')
      for (const listener of this.objectionListeners) await listener(transaction, email, reason);
    return true;
  }

  /** For an address that the SMTP server says does not exist. While the key is locked, only that one mail fails. */
  async reportRefusal(transaction: EntityManager, email: string): Promise<void> {
    if (this.dataKey.isOpen)
      await this.report(transaction, email, { reason: 'bounce', source: 'smtp' }, new Date());
  }

  /** Takes an address off the list for one reason, and leaves any other standing. Gives whether it was on it. */
  async lift(transaction: EntityManager, email: string, reason: ListingReason): Promise<boolean> {
    const which = this.matching(email).map((where) => ({ ...where, reason }));
    const { affected = 0 } = await transaction.update(Listing, which, { liftedAt: () => 'now()' });
    return affected > 0;
  }

  /** Lifts the reason that an operator saw or, when a script names none, the strongest. */
  async liftSeen(transaction: EntityManager, email: string, seen: string): Promise<boolean> {
    const listing = (await this.listingsOf(transaction, email)).find(
      ({ reason }) => !seen || reason === seen,
    );
    return listing !== undefined && this.lift(transaction, email, listing.reason);
  }

  /** For someone who asks for letters again, in a way that proves the address to be theirs. */
  async liftObjections(transaction: EntityManager, email: string): Promise<void> {
    await this.lift(transaction, email, 'complaint');
    await this.lift(transaction, email, 'unsubscribed');
  }

  /** For a change of address. A complaint stays behind, since a mistyped address may have been a stranger's. */
  async carryUnsubscribe(transaction: EntityManager, from: string, to: string): Promise<void> {
    const listing = (await this.listingsOf(transaction, from)).find(
      ({ reason }) => reason === 'unsubscribed',
    );
    if (listing && this.dataKey.isOpen) await this.report(transaction, to, listing, new Date());
  }

  /** Strongest first. */
  listingsOf(manager: EntityManager, email: string): Promise<Listing[]> {
    return manager.find(Listing, { where: this.matching(email), order: { reason: 'ASC' } });
  }

  /** The strongest reason for each of these addresses that is listed. */
  async reasonsFor(manager: EntityManager, emails: readonly string[]): Promise<Map<string, ListingReason>> {
    const rows = await manager.query<{ address: string; reason: ListingReason }[]>(
      `SELECT address, min(reason) AS reason FROM unnest($1::text[], $2::text[]) AS given (hash, address)
       JOIN do_not_mail ON (digest = hash OR email = address) AND lifted_at IS NULL GROUP BY address`,
      [this.digestsOf(emails), emails],
    );
    return new Map(rows.map(({ address, reason }) => [address, reason]));
  }

  /** For people who come back after an erasure: lets `doNotMailReason` find their listings again. */
  async relink(manager: EntityManager, emails: string[]): Promise<void> {
    await manager.query(
      `UPDATE do_not_mail SET email = ${ifKnown('address')}
       FROM unnest($1::text[], $2::text[]) AS given (hash, address) WHERE digest = hash AND email IS NULL`,
      [this.digestsOf(emails), emails],
    );
  }

  /** Under a new data key. A listing whose address the club no longer has could never be found again. */
  async digestAgain(transaction: EntityManager): Promise<void> {
    await transaction.delete(Listing, { email: IsNull() });
    const emails = (await transaction.find(Listing)).flatMap(({ email }) => email ?? []);
    await transaction.query(
      'UPDATE do_not_mail SET digest = hash FROM unnest($1::text[], $2::text[]) AS given (hash, address) WHERE email = address',
      [this.digestsOf(emails), emails],
    );
  }

  private matching(email: string): FindOptionsWhere<Listing>[] {
    return [
      { digest: Any(this.digestsOf([email])), liftedAt: IsNull() },
      { email, liftedAt: IsNull() },
    ];
  }

  private digestsOf(emails: readonly string[]): string[] {
    return this.dataKey.isOpen ? emails.map((email) => this.digest(email)) : [];
  }

  private digest(email: string): string {
    return this.dataKey.digest('do-not-mail', email);
  }
}
