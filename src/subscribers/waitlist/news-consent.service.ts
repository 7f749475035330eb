import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { consentWording } from '../../club/consent.js';
import { DoNotMail } from '../../mail/do-not-mail/do-not-mail.service.js';
import { Outbox } from '../../mail/outbox.service.js';
import { lockWithPerson } from '../../people/locks.js';
import { latestConsent } from '../consents/consent.entity.js';
import { Consents } from '../consents/consents.service.js';
import { LISTED_AS_UNSUBSCRIBED } from '../lists/import-record.js';
import { MergedEntry } from './merged-entry.entity.js';
import { WaitlistEntry } from './waitlist-entry.entity.js';

/** Whether someone on the waitlist gets club news. */
@Injectable()
export class NewsConsent {
  constructor(
    private readonly consents: Consents,
    private readonly outbox: Outbox,
    private readonly doNotMail: DoNotMail,
  ) {}

  /** For a locked entry. Records nothing when the choice is unchanged. */
  async set(
    transaction: EntityManager,
    entry: Pick<WaitlistEntry, 'id' | 'email' | 'marketingConsent'>,
    given: boolean,
    source: string,
    wording: string = consentWording.waitlist,
  ): Promise<void> {
    if (entry.marketingConsent === given) return;
    await transaction.update(WaitlistEntry, entry.id, { marketingConsent: given });
    await this.consents.record(transaction, entry.id, { topic: 'news', given, wording, source });
    // Their own yes outweighs an earlier complaint or unsubscribe.
    if (given) await this.doNotMail.liftObjections(transaction, entry.email);
    else await this.outbox.cancelAbout(transaction, entry.id, ['letter-news']);
  }

  /** Works from any mail that the entry ever got, also at an address that it has left. */
  async unsubscribe(transaction: EntityManager, entryId: string, source: string): Promise<void> {
    const entry = await this.lockSurvivingEntry(transaction, entryId);
    if (!entry) return;
    // Where only an import has said no for them, their own no is recorded too, so that it outlasts an undo.
    const [{ listed }] = await transaction.query<[{ listed: boolean | null }]>(
      `SELECT ${latestConsent('wording', 'subscribers')} = $2 AS listed FROM subscribers WHERE id = $1`,
      [entry.id, LISTED_AS_UNSUBSCRIBED],
    );
    const marketingConsent = entry.marketingConsent || listed === true;
    await this.set(
      transaction,
      { id: entry.id, email: entry.email, marketingConsent },
      false,
      source,
      consentWording.unsubscribe,
    );
  }

  /** Locks the entry with this id, or the one that it was merged into. */
  async lockSurvivingEntry(transaction: EntityManager, id: string): Promise<WaitlistEntry | null> {
    const entry = await lockWithPerson(transaction, WaitlistEntry, { id });
    if (entry) return entry;
    const merged = await transaction.findOneBy(MergedEntry, { id });
    return merged && lockWithPerson(transaction, WaitlistEntry, { id: merged.entryId });
  }
}
