import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { DoNotMail, type ListingReason } from '../mail/do-not-mail/do-not-mail.service.js';
import { ImportedRecords } from '../subscribers/lists/imported-records.service.js';

const BATCH_ROWS = 500;

/** The unsubscribes and bounces that a list brings, and their undoing. */
@Injectable()
export class ImportListings {
  constructor(
    private readonly records: ImportedRecords,
    private readonly doNotMail: DoNotMail,
  ) {}

  bounce(transaction: EntityManager, importId: string, emails: string[]): Promise<void> {
    return this.list(transaction, importId, emails, 'bounce');
  }

  async unsubscribe(transaction: EntityManager, importId: string, emails: string[]): Promise<void> {
    if (emails.length === 0) return;
    await this.list(transaction, importId, await this.records.endNews(transaction, emails), 'unsubscribed');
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
    await this.records.restoreNews(transaction, await takeBack('unsubscribed'));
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
}
