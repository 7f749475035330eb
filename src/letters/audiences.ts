import type { LetterKind } from '../../views/emails/letters/letter.email.js';
import { MEMBERS } from '../memberships/standings.js';
import { PARTNER_CONTACTS } from '../partners/partners.service.js';
import { APPLICANT_READERS, NEWS_READERS, newsReadersAmong, NEXT_IN_LINE } from '../subscribers/readers.js';

export interface Audience {
  /** As the operator chooses it. */
  label: string;
  /** Decides the letter's footer, and what its unsubscribe link stops. */
  kind: LetterKind;
  /** A further choice that the draft asks for: the first so many readers, or those whose `plan` column matches. */
  asks?: 'places' | 'plan';
  /** It rests on no consent, so the desk asks before sending that it holds no news. */
  isNotice?: true;
  /** The club is bound to tell them, so only a bounce stops it. Its kind of mail must have no `toList`. */
  reachesUnsubscribed?: true;
  /**
   * A query with one row for each person, and these columns:
   * - `position`: unique, lasting and best indexed. The letter goes out in its order.
   * - `person_id`
   * - `about_id`, `about_version`: the record that the letter's links are signed for.
   * - `left_out`: NULL, or why they get no letter, worded to follow a number.
   */
  readers: string;
}

/** Readers who need give no consent, from any query of `person_id`s. */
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
  'member-news': {
    label: 'Members who want news',
    kind: 'letter-news',
    readers: newsReadersAmong(MEMBERS),
  },
  members: {
    label: 'Members, about their membership',
    kind: 'letter-general',
    isNotice: true,
    readers: peopleIn(MEMBERS),
  },
  terms: {
    label: 'Every member, about the terms or prices',
    kind: 'letter-terms',
    isNotice: true,
    reachesUnsubscribed: true,
    readers: peopleIn(MEMBERS),
  },
  partners: {
    label: 'Partners, about their cards',
    kind: 'letter-general',
    isNotice: true,
    readers: peopleIn(PARTNER_CONTACTS),
  },
} satisfies Record<string, Audience>;

export type AudienceName = keyof typeof all;

/** Whom a letter can go to. The keys are stored with each letter, so they never change. */
export const audiences: Record<AudienceName, Audience> = all;
