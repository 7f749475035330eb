import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { DoNotMail, type ListingReason } from '../mail/do-not-mail/do-not-mail.service.js';
import { lockWithPerson } from '../people/locks.js';
import { latestConsent } from '../subscribers/consents/consent.entity.js';
import { NewsConsent } from '../subscribers/waitlist/news-consent.service.js';
import { WaitlistEntry } from '../subscribers/waitlist/waitlist-entry.entity.js';
import { LISTED_AS_UNSUBSCRIBED, operatorSources } from '../subscribers/lists/import-record.js';

const BATCH_ROWS = 500;

/** The unsubscribes and bounces that a list brings, and their undoing. */
@Injectable()
export class ImportListings {
  constructor(
    private readonly news: NewsConsent,
    private readonly doNotMail: DoNotMail,
  ) {}

  bounce(transaction: EntityManager, importId: string, emails: string[]): Promise<void> {
    return this.list(transaction, importId, emails, 'bounce');
  }

  /** Whoever has joined this site's list, or made a choice on it, by themselves keeps what they chose. */
  async unsubscribe(transaction: EntityManager, importId: string, emails: string[]): Promise<void> {
    if (emails.length === 0) return;
    const entries = await transaction.query<{ id: string; email: string; own: boolean; news: boolean }[]>(
      `SELECT id, email, marketing_consent AS news,
         coalesce(${latestConsent('source', 'subscribers')} <> ALL($2), link_sent_at IS NOT NULL) AS own
       FROM subscribers WHERE kind = 'waitlist' AND status <> 'unconfirmed' AND email = ANY($1)`,
      [emails, Object.values(operatorSources)],
    );
    for (const { id } of entries.filter(({ own, news }) => news && !own)) {
      const entry = await lockWithPerson(transaction, WaitlistEntry, { id });
      if (entry)
        await this.news.set(transaction, entry, false, operatorSources.imported, LISTED_AS_UNSUBSCRIBED);
    }
    const own = new Set(entries.filter((entry) => entry.own).map(({ email }) => email));
    await this.list(
      transaction,
      importId,
      emails.filter((email) => !own.has(email)),
      'unsubscribed',
    );
  }

  /** Takes back some of an import's listings, but for those that another import brought too. False once none is left. */
  async undoSome(transaction: EntityManager, importId: string): Promise<boolean> {
    const dropped = await transaction.query<{ digest: string; reason: ListingReason; shared: boolean }[]>(
      `WITH dropped AS (
         DELETE FROM import_listings
         WHERE ctid = ANY(ARRAY(SELECT ctid FROM import_listings WHERE import_id = $1 LIMIT ${BATCH_ROWS}))
         RETURNING digest, reason)
       SELECT *, EXISTS (SELECT FROM import_listings AS other
         WHERE (other.digest, other.reason) = (dropped.digest, dropped.reason) AND import_id <> $1) AS shared
       FROM dropped`,
      [importId],
    );
    const takeBack = (reason: ListingReason): Promise<string[]> =>
      this.doNotMail.takeBack(
        transaction,
        dropped.flatMap((listing) => (listing.reason === reason && !listing.shared ? listing.digest : [])),
        { reason, source: 'import' },
      );
    await takeBack('bounce');
    await this.restoreNews(transaction, await takeBack('unsubscribed'));
    return dropped.length > 0;
  }

  /** A listing that was there before any import brought it is not the import's to take back. */
  private async list(
    transaction: EntityManager,
    importId: string,
    emails: string[],
    reason: ListingReason,
  ): Promise<void> {
    if (emails.length === 0) return;
    const listings = await this.doNotMail.add(transaction, emails, { reason, source: 'import' });
    await transaction.query(
      `INSERT INTO import_listings (import_id, digest, reason)
       SELECT $1, digest, $2 FROM json_to_recordset($3) AS given (digest text, "isNew" boolean)
       WHERE "isNew" OR EXISTS (SELECT FROM import_listings WHERE digest = given.digest AND reason = $2)
       ON CONFLICT DO NOTHING`,
      [importId, reason, JSON.stringify(listings)],
    );
  }

  /** Gives back the consent that a list had ended, to those who have neither chosen nor objected since. */
  private async restoreNews(transaction: EntityManager, emails: string[]): Promise<void> {
    for (const email of emails) {
      const entry = await lockWithPerson(transaction, WaitlistEntry, { email });
      const listings = await this.doNotMail.listingsOf(transaction, email);
      if (!entry || listings.some(({ reason }) => reason !== 'bounce')) continue;
      const [latest, earlier] = await transaction.query<
        { given: boolean; wording: string; source: string }[]
      >(
        'SELECT given, wording, source FROM consents WHERE subscriber_id = $1 ORDER BY at DESC, id DESC LIMIT 2',
        [entry.id],
      );
      if (latest?.wording === LISTED_AS_UNSUBSCRIBED && earlier?.given)
        await this.news.set(transaction, entry, true, earlier.source, earlier.wording);
    }
  }
}
