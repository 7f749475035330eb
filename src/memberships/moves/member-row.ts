import type { MoveSource } from '../../club/member-imports.js';

/** One member as a sheet or Stripe describes them, cleaned and checked. Times are ISO 8601. */
export interface MemberRow {
  email: string;
  /** Empty when none is given. */
  name: string;
  /** The packages that are paid for, from their first month on. */
  monthsLeft: number;
  /** The last month that is paid for, where those were counted from it. They are counted again for another first month. */
  paidThrough?: string;
  /** The months that an operator typed in a preview. They count over either source's. */
  correctedMonths?: number;
  planId?: string;
  since?: string;
  /** The amount last paid. */
  paidCents?: number;
  /** The months that it bought, where that is not the plan's length. */
  paidMonths?: number;
  /** Missing when a sheet has no column about it. */
  paused?: boolean;
  /** The day on which the pause ends by itself, as YYYY-MM-DD. */
  resumesOn?: string;
  /** Stripe shows what may be a pause that has ended. It is neither compared nor kept. */
  mayHavePaused?: true;
  /** The months that they skip. */
  skips?: string[];
  /** Their own first month, where it is later than the club's. */
  firstMonth?: string;
  /** Stripe's ids for them. */
  customerIds: string[];
  /** A subscription will renew, so they are a member even with no month left. */
  renews?: boolean;
  notes?: string;
  /** What Stripe's `MoveStep` needs. It is neither compared nor kept. */
  stripe?: unknown;
}

/** A row as it is kept. The address is the person's, and may change. */
export type KeptRow = Omit<MemberRow, 'email' | 'stripe' | 'mayHavePaused'>;

/** What each source last said of a member. */
export type RowsBySource = Partial<Record<MoveSource, KeptRow>>;

/** The months that a row's own source gives a member who begins in this month. */
export const monthsSaid = ({ monthsLeft, paidThrough }: KeptRow, firstMonth: string): number =>
  paidThrough ? monthsThrough(firstMonth, paidThrough) : monthsLeft;

/**
 * Whether Stripe's months count, and not a sheet's. Without a correction, the larger count does: a sheet can be older
 * than a renewal, and Stripe knows nothing of months that were given or left unused.
 */
export function stripeCounts({ sheet, stripe }: RowsBySource, firstMonth: string): boolean {
  if (!stripe || sheet?.correctedMonths !== undefined) return false;
  if (!sheet || stripe.correctedMonths !== undefined) return true;
  return monthsSaid(stripe, firstMonth) > monthsSaid(sheet, firstMonth);
}

/** The club's first month, or the member's own where that is later. */
export const firstMonthOf = ({ firstMonth }: KeptRow, clubsMonth: string): string =>
  firstMonth && firstMonth > clubsMonth ? firstMonth : clubsMonth;

/** The member whom a sheet and Stripe describe together. It is the same whichever came first. */
export function merged({ sheet, stripe }: RowsBySource, clubsMonth: string): KeptRow | undefined {
  if (!sheet || !stripe) return sheet ?? stripe;
  const counter = stripeCounts({ sheet, stripe }, firstMonthOf(sheet, clubsMonth)) ? stripe : sheet;
  const payer = stripe.paidCents === undefined ? sheet : stripe;
  return {
    ...sheet,
    name: sheet.name || stripe.name,
    monthsLeft: counter.monthsLeft,
    paidThrough: counter.paidThrough,
    correctedMonths: counter.correctedMonths,
    planId: stripe.planId ?? sheet.planId,
    since: [sheet.since, stripe.since].sort()[0],
    paidCents: payer.paidCents,
    paidMonths: payer.paidMonths,
    paused: sheet.paused === true || stripe.paused,
    resumesOn: sheet.resumesOn ?? stripe.resumesOn,
    customerIds: [...new Set([...sheet.customerIds, ...stripe.customerIds])].sort(),
    renews: stripe.renews,
  };
}

/** How many months there are from one to another, counting both. */
export function monthsThrough(first: string, last: string): number {
  const count = (month: string): number => Number(month.slice(0, 4)) * 12 + Number(month.slice(5, 7));
  return Math.max(0, count(last) - count(first) + 1);
}
