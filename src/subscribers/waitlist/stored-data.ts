import type { StoredConsent } from '../consents/consents.service.js';
import type { WaitlistEntry } from './waitlist-entry.entity.js';

export type StoredEntry = Omit<
  WaitlistEntry,
  'kind' | 'preferredPlan' | 'personId' | 'linkVersion' | 'importId' | 'referrerId'
> & {
  imported: boolean;
  cameThroughAFriend: boolean;
  plan: string;
  consentLog: StoredConsent[];
};

/** The type makes a new column a compile error here, so the download can't fall behind the table. */
export function storedEntry(entry: WaitlistEntry, consentLog: StoredConsent[]): StoredEntry {
  return {
    id: entry.id,
    name: entry.name,
    email: entry.email,
    zip: entry.zip,
    plan: entry.preferredPlan,
    status: entry.status,
    place: entry.place,
    marketingConsent: entry.marketingConsent,
    consentLog,
    createdAt: entry.createdAt,
    linkSentAt: entry.linkSentAt,
    confirmedAt: entry.confirmedAt,
    invitedAt: entry.invitedAt,
    reservedUntil: entry.reservedUntil,
    source: entry.source,
    imported: entry.importId !== null,
    referralCode: entry.referralCode,
    cameThroughAFriend: entry.referrerId !== null,
  };
}
