import type { OutboxMail } from '../../mail/outbox-mail.entity.js';
import type { WaitlistEntry } from './waitlist-entry.entity.js';

type StoredMail = Pick<
  OutboxMail,
  'kind' | 'recipient' | 'props' | 'state' | 'lastAnswer' | 'createdAt' | 'finishedAt'
>;

export type StoredEntry = Omit<WaitlistEntry, 'kind' | 'preferredPlan'> & {
  plan: string;
  mails: StoredMail[];
};

/** The type makes a new column a compile error here, so the download can't fall behind the table. */
export function storedData(entry: WaitlistEntry, mails: OutboxMail[]): StoredEntry {
  return {
    id: entry.id,
    name: entry.name,
    email: entry.email,
    zip: entry.zip,
    plan: entry.preferredPlan,
    status: entry.status,
    place: entry.place,
    marketingConsent: entry.marketingConsent,
    consentLog: entry.consentLog,
    createdAt: entry.createdAt,
    linkSentAt: entry.linkSentAt,
    confirmedAt: entry.confirmedAt,
    invitedAt: entry.invitedAt,
    mails: mails.map(({ kind, recipient, props, state, lastAnswer, createdAt, finishedAt }) => ({
      kind,
      recipient,
      props,
      state,
      lastAnswer,
      createdAt,
      finishedAt,
    })),
  };
}
