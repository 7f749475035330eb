import { stillLeaving } from '../mail/mailings.service.js';
import { latestConsent } from './consents/consent.entity.js';

// Subscribers as the audiences of letters. `Audience` in `letters` describes the columns.

const ENTRY = 'place AS position, person_id, id AS about_id, link_version AS about_version';

/** Someone whose stopped invitation was already leaving may be about to get it, and must not get a second. */
export const NEXT_IN_LINE = `
  SELECT ${ENTRY},
    CASE WHEN id IN (${stillLeaving('letter-invitation')}) THEN 'being invited by another letter' END AS left_out
  FROM subscribers WHERE kind = 'waitlist' AND status = 'confirmed'`;

const NO_CONSENT = 'did not ask for news, or unsubscribed';

export const NEWS_READERS = `
  SELECT ${ENTRY}, preferred_plan AS plan,
    CASE
      WHEN status = 'unconfirmed' THEN 'never confirmed their address'
      WHEN NOT marketing_consent THEN '${NO_CONSENT}'
    END AS left_out
  FROM subscribers WHERE kind = 'waitlist'`;

/** For any query of `person_id`s. Someone with no waitlist entry has given no consent, and is counted as left out. */
export const newsReadersAmong = (query: string): string => `
  SELECT people.id AS position, people.id AS person_id, about_id, about_version,
    CASE WHEN about_id IS NULL THEN '${NO_CONSENT}' ELSE left_out END AS left_out
  FROM people LEFT JOIN (${NEWS_READERS}) AS entry ON person_id = people.id WHERE people.id IN (${query})`;

/** An owner who applied more than once gets one letter. */
export const APPLICANT_READERS = `
  SELECT DISTINCT ON (person_id) person_id AS position, person_id, id AS about_id, 0 AS about_version,
    CASE
      WHEN status = 'held' THEN 'held as likely spam'
      WHEN NOT marketing_consent THEN 'did not agree to updates, or unsubscribed'
    END AS left_out
  FROM subscribers WHERE kind = 'application' ORDER BY person_id, left_out NULLS FIRST, created_at DESC`;

/** Those who get news, with the words that they agreed to: `person_id, wording, agreed_at`. */
export const NEWS_CONSENTS = `
  SELECT person_id, ${latestConsent('wording', 'subscribers')} AS wording, ${latestConsent('at', 'subscribers')} AS agreed_at
  FROM subscribers WHERE kind = 'waitlist' AND status <> 'unconfirmed' AND marketing_consent`;
