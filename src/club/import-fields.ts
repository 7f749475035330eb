/** What a column of an imported list can become, with its words at the desk. */
export const importFields = {
  email: 'Email',
  name: 'Name',
  firstName: 'First name',
  lastName: 'Last name',
  zip: 'ZIP code',
  plan: 'Plan',
  joinedAt: 'Date joined',
  source: 'Source',
  news: 'Agreed to news (yes or no)',
  subscribed: 'Still subscribed (yes or no)',
  unsubscribed: 'Unsubscribed (a date, or yes)',
  bounced: 'Bounced (a date, or yes)',
  status: 'Status',
  billing: 'Pays already (not about news)',
  place: 'Place in line',
  confirmedAt: 'Date confirmed',
  invitedAt: 'Date invited',
  consentAt: 'Date of consent',
  consentWording: 'Consent wording',
  restaurant: 'Restaurant details (JSON)',
} as const;

export type ImportField = keyof typeof importFields;

/**
 * What a value of a status or consent column can mean. Where a row has several such columns, the meaning that is
 * furthest down counts, and any “no news” stands.
 */
export const verdicts = {
  subscribed: 'In line, can get news',
  'no-news': 'In line, no news',
  invited: 'Was invited',
  lapsed: 'Let an invitation lapse',
  admitted: 'Became a member',
  unconfirmed: 'Never confirmed',
  unsubscribed: 'Unsubscribed',
  bounced: 'Bounced',
} as const;

export type Verdict = keyof typeof verdicts;

/** What a list of people can be asked, beside its sheet, headings, columns and values. */
export const LIST_QUESTIONS = ['everyone', 'dateOrder', 'hiddenRows'];

/** What becomes of the rows of a list. Each row counts once. */
export interface ImportCounts {
  /** People who join the waitlist. */
  added: number;
  applications: number;
  /** Already on the waitlist, or an application that the club has. */
  known: number;
  /** A second row for an address. */
  repeated: number;
  unsubscribed: number;
  bounced: number;
  /** Erased from the club since the list was made. */
  erased: number;
  faulty: number;
}

export const importCountLabels: Record<keyof ImportCounts, string> = {
  added: 'New',
  applications: 'Applications',
  known: 'Known',
  repeated: 'Repeated',
  unsubscribed: 'Unsubscribed',
  bounced: 'Bounced',
  erased: 'Erased',
  faulty: 'Faulty',
};

export const IMPORT_MEGABYTES = 50;

export const noCounts: Readonly<ImportCounts> = {
  added: 0,
  applications: 0,
  known: 0,
  repeated: 0,
  unsubscribed: 0,
  bounced: 0,
  erased: 0,
  faulty: 0,
};

export const rowsIn = (counts: ImportCounts): number =>
  (Object.values(counts) as number[]).reduce((sum, count) => sum + count, 0);

/**
 * Only a long list is ever `reading` or `refused`. A short one is a `draft`, with its preview, at once.
 * An import or an undo that kept killing the worker is `stopped`.
 */
export type ImportState =
  'reading' | 'refused' | 'draft' | 'running' | 'stopped' | 'done' | 'undoing' | 'undone';
