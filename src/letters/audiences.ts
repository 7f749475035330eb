import type { LetterKind } from '../../views/emails/letters/letter.email.js';
import { MEMBERS } from '../memberships/standings.js';
import { PARTNER_CONTACTS } from '../partners/partners.service.js';
import { APPLICANT_READERS, NEWS_READERS, NEXT_IN_LINE } from '../subscribers/readers.js';

export interface Audience {
  /** As the operator chooses it. */
  label: string;
  /** Decides the letter's footer, and what its unsubscribe link stops. */
  kind: LetterKind;
  /** A further choice that the draft asks for: the first so many readers, or those whose `plan` column matches. */
  asks?: 'places' | 'plan';
  /**
   * A query with one row for each person, and these columns:
   * - `position`: unique, lasting and best indexed. The letter goes out in its order.
   * - `person_id`
   * - `about_id`, `about_version`: the record that the letter's links are signed for.
   * - `left_out`: NULL, or why they get no letter, worded to follow a number.
   */
  readers: string;
}

/** Readers for a `letter-general`, from any query of `person_id`s. */
const peopleIn = (query: string): string => `
  SELECT id AS position, id AS person_id, id AS about_id, link_version AS about_version, NULL::text AS left_out
  FROM people WHERE id IN (${query})`;

const all = {
  invitation: {
    label: 'The next in line, to invite them',
    kind: 'letter-invitation',
    asks: 'places',
    readers: NEXT_IN_LINE,
  },
  news: { label: 'Everyone who wants news', kind: 'letter-news', readers: NEWS_READERS },
  plan: { label: 'The waitlist for one plan', kind: 'letter-news', asks: 'plan', readers: NEWS_READERS },
  applicants: {
    label: 'Applicants who agreed to partnership updates',
    kind: 'letter-partner-updates',
    readers: APPLICANT_READERS,
  },
  members: { label: 'Members, about their membership', kind: 'letter-general', readers: peopleIn(MEMBERS) },
  partners: {
    label: 'Partners, about their cards',
    kind: 'letter-general',
    readers: peopleIn(PARTNER_CONTACTS),
  },
} satisfies Record<string, Audience>;

export type AudienceName = keyof typeof all;

/** Whom a letter can go to. The keys are stored with each letter, so they never change. */
export const audiences: Record<AudienceName, Audience> = all;
