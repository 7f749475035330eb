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
  place: 'Place in line',
  confirmedAt: 'Date confirmed',
  invitedAt: 'Date invited',
  consentAt: 'Date of consent',
  consentWording: 'Consent wording',
  restaurant: 'Restaurant details (JSON)',
} as const;

export type ImportField = keyof typeof importFields;

/** Each column's field, in the file's order. An empty one is left out. */
export type ImportColumns = (ImportField | '')[];

export const isImportField = (value: unknown): value is ImportField =>
  typeof value === 'string' && Object.hasOwn(importFields, value);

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
  faulty: number;
}

export const importCountLabels: Record<keyof ImportCounts, string> = {
  added: 'New',
  applications: 'Applications',
  known: 'Known',
  repeated: 'Repeated',
  unsubscribed: 'Unsubscribed',
  bounced: 'Bounced',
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
  faulty: 0,
};

export const rowsIn = (counts: ImportCounts): number =>
  (Object.values(counts) as number[]).reduce((sum, count) => sum + count, 0);

/** Only a long list is ever `reading` or `refused`. A short one is a `draft`, with its preview, at once. */
export type ImportState = 'reading' | 'refused' | 'draft' | 'running' | 'done' | 'undoing' | 'undone';
