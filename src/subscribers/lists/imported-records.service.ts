import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { DoNotMail } from '../../mail/do-not-mail/do-not-mail.service.js';
import { lockWithPerson } from '../../people/locks.js';
import { latestConsent } from '../consents/consent.entity.js';
import { NewsConsent } from '../waitlist/news-consent.service.js';
import { WaitlistEntry } from '../waitlist/waitlist-entry.entity.js';
import { LISTED_AS_UNSUBSCRIBED, operatorSources } from './import-record.js';

/** As SQL: the entries and applications that imports made. */
export const IMPORTED_RECORDS =
  'SELECT id, person_id, import_id FROM subscribers WHERE import_id IS NOT NULL';

/** As SQL: those who asked to join and never confirmed, and whether they ticked the box for news. */
export const UNCONFIRMED_ENTRIES = `SELECT email, marketing_consent FROM subscribers WHERE kind = 'waitlist' AND status = 'unconfirmed'`;

/** What a list's unsubscribes, and the undoing of an import, do to the records that are there. */
@Injectable()
export class ImportedRecords {
  constructor(
    private readonly news: NewsConsent,
    private readonly doNotMail: DoNotMail,
  ) {}

  /** Deletes those of these records that belong to these people and are as imported. Gives each one's person. */
  async deleteUntouched(transaction: EntityManager, ids: string[], personIds: string[]): Promise<string[]> {
    // A placed entry that was once mailed a confirmation link stays: its person asked to join before the import.
    const [gone] = await transaction.query<[{ personId: string }[], number]>(
      `DELETE FROM subscribers AS made WHERE id = ANY($1) AND person_id = ANY($2)
         AND notes IS NULL AND decided_at IS NULL AND link_version = 0
         AND (link_sent_at IS NULL OR status = 'unconfirmed')
         AND NOT EXISTS (SELECT FROM consents WHERE subscriber_id = made.id AND source <> $3)
         AND NOT EXISTS (SELECT FROM merged_entries WHERE entry_id = made.id)
         AND NOT EXISTS (SELECT FROM subscribers WHERE referrer_id = made.id)
       RETURNING person_id AS "personId"`,
      [ids, personIds, operatorSources.imported],
    );
    return gone.map(({ personId }) => personId);
  }

  /** Whoever has joined this site's list, or made a choice on it, by themselves keeps what they chose. Gives the rest. */
  async endNews(transaction: EntityManager, emails: string[]): Promise<string[]> {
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
    return emails.filter((email) => !own.has(email));
  }

  /** Gives back the consent that a list had ended, to those who have neither chosen nor objected since. */
  async restoreNews(transaction: EntityManager, emails: string[]): Promise<void> {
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
