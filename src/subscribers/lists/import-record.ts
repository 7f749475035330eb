import type { RestaurantDetails } from '../applications/application.entity.js';
import type { EntryStatus } from '../waitlist/waitlist-entry.entity.js';

/** One person as a list gives them, cleaned and checked. Times are ISO 8601. */
export interface ImportRecord {
  email: string;
  name: string;
  zip: string;
  plan: string;
  /** The last two keep them off the waitlist. */
  standing: EntryStatus | 'unsubscribed' | 'bounced';
  /** False when the row says no to news. True alone is not consent: the club must know where it was given. */
  agreed: boolean;
  source: string;
  joinedAt?: string;
  confirmedAt?: string;
  invitedAt?: string;
  /** From the desk's own export, which carries its record of consent. */
  consentWording?: string;
  consentAt?: string;
  /** These two make it a restaurant's application. */
  metadata?: RestaurantDetails;
  fingerprint?: string;
}

/** What can become of a row. When an address has several rows, the one furthest down this list counts. */
export const outcomes = ['added', 'applications', 'known', 'unsubscribed', 'bounced', 'erased'] as const;
export type RowOutcome = (typeof outcomes)[number];

/** The wording of the "no" that a list gives for someone who was imported earlier. */
export const LISTED_AS_UNSUBSCRIBED = 'Listed as unsubscribed';

/** The `source` of a consent that an operator recorded, as opposed to one that the person gave on this site. */
export const operatorSources = { imported: 'An import', byHand: 'An operator, adding them by hand' } as const;
