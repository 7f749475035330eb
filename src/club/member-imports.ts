import { counted } from './counted.js';

/** Where members are moved in from. */
export type MoveSource = 'sheet' | 'stripe';

/**
 * What a good row does. `former` adds someone with no month left. `kept` leaves a member as they are: they joined
 * here, or a package or a payment has followed their move.
 */
export type MoveOutcome = 'added' | 'former' | 'changed' | 'same' | 'kept';

/** What becomes of the rows of a list of members. Each row counts once. */
export type MemberCounts = Record<MoveOutcome | 'repeated' | 'erased' | 'faulty', number>;

export const memberCountLabels: Record<keyof MemberCounts, string> = {
  added: 'New',
  former: 'Former',
  changed: 'Changed',
  same: 'Unchanged',
  kept: 'Left alone',
  repeated: 'Repeated',
  erased: 'Erased',
  faulty: 'Faulty',
};

/** What a column of a sheet of members can become. The export has these words as its headings. */
export const memberFields = {
  email: 'Email',
  name: 'Name',
  firstName: 'First name',
  lastName: 'Last name',
  plan: 'Plan',
  monthsLeft: 'Months left',
  paidThrough: 'Paid through',
  since: 'Member since',
  paid: 'Amount last paid',
  paidMonths: 'Months it paid for',
  standing: 'Paused, or status',
  resumesOn: 'Paused until',
  skips: 'Months skipped',
  firstMonth: 'First month',
  customerIds: 'Stripe customer id',
  news: 'Agreed to news',
  consentWording: 'Consent wording',
  consentAt: 'Date of consent',
  notes: 'Notes',
} as const;

export type MemberField = keyof typeof memberFields;

/** The question of which month the club serves first. */
export const FIRST_MONTH = 'firstMonth';

/** What a sheet of members can be asked, beside its sheet, headings, columns and values. */
export const MEMBER_QUESTIONS = [FIRST_MONTH, 'plan', 'dateOrder', 'hiddenRows'];

export const memberLimits = { rows: 50_000, megabytes: 20, months: 120, paidCents: 1_000_000 } as const;

/** All that a move sets of a member, and that the export says. Times are ISO 8601. */
export interface MemberDetails {
  name: string;
  planId: string | null;
  monthsLeft: number;
  since: string;
  firstMonth: string;
  paidCents: number | null;
  paidMonths: number | null;
  paused: boolean;
  resumesOn: string | null;
  skips: string[];
  customerIds: string[];
  notes: string;
}

/** What a month has in store for a member. They can have several. */
export const fates = { package: 'Get a package', renews: 'Renew', 'runs-out': 'Run out' } as const;

export type Fate = keyof typeof fates;

/** One of the shipments that a rehearsal plays, for the whole club. */
export interface RehearsedMonth extends Record<Fate, number> {
  month: string;
  cards: number;
}

/** The reasons for an operator to check someone's months, each said of so many members. */
const monthsDoubts = {
  differs: (members: string): string =>
    `The sheet and Stripe give different months for ${members}. The larger count is taken.`,
  behind: (members: string): string =>
    `Stripe has billed ${members} for more months than the sheet gives, as when a sheet is older than a renewal. Read Stripe after this move, and the larger count is taken.`,
  paused: (members: string): string =>
    `Stripe has ${members} paused, and does not tell what months the pause has left unused. Add any that you owe.`,
  unbilled: (members: string): string =>
    `For a while, Stripe did not bill ${members}. If that was a pause, it may have left months unused. Add any that you owe.`,
};

export type MonthsDoubt = keyof typeof monthsDoubts;

export type MonthsDoubts = Partial<Record<MonthsDoubt, number>>;

export const doubtsInWords = (doubts: MonthsDoubts): string[] =>
  (Object.keys(monthsDoubts) as MonthsDoubt[]).flatMap((doubt) =>
    doubts[doubt] ? monthsDoubts[doubt](counted(doubts[doubt], 'member')) : [],
  );

/** Shows those of a preview's members whose months are in doubt. */
export const TO_CHECK = 'to-check';

/** One member in a preview. */
export interface StagedMember {
  /** As the list gives it. */
  email: string;
  name: string;
  /** `unlisted`: a member already, who is not in the list but is in the rehearsal. */
  outcome: MoveOutcome | 'unlisted';
  /** Each fate with its month, as in `runs-out 2027-03`. */
  fates: string[];
  details?: Pick<MemberDetails, 'planId' | 'monthsLeft' | 'since' | 'paused' | 'resumesOn'>;
  changes?: { [Field in keyof MemberDetails]?: [was: MemberDetails[Field], now: MemberDetails[Field]] };
  /** The address that the club has for them, where Stripe's id found them under another. */
  knownAs?: string;
  /** The list's months, for someone who is left alone. */
  saidMonths?: number;
  /** No list can change their months. */
  isLeftAlone?: true;
  doubt?: MonthsDoubt;
  /** Each source's months, where they disagree. */
  counted?: Record<MoveSource, number>;
}

export const countsInWords = ({ sheet, stripe }: Record<MoveSource, number>): string =>
  `The sheet says ${counted(sheet, 'month')}, and Stripe ${stripe}`;
