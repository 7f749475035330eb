import type { MoveSource } from '../../club/member-imports.js';

/** One member as a sheet or Stripe describes them, cleaned and checked. Times are ISO 8601. */
export interface MemberRow {
  email: string;
  /** Empty when none is given. */
  name: string;
  /** The packages that are paid for, from their first month on. */
  monthsLeft: number;
  /** An operator typed those months in the preview, so they count over the other source's. */
  isCorrected?: boolean;
  planId?: string;
  since?: string;
  /** The amount last paid. */
  paidCents?: number;
  /** The months that it bought, where that is not the plan's length. */
  paidMonths?: number;
  paused: boolean;
  /** The day on which the pause ends by itself, as YYYY-MM-DD. */
  resumesOn?: string;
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

/** The latest row that each source has given for a member. */
export type RowsBySource = Partial<Record<MoveSource, MemberRow>>;

/** The member whom a sheet and Stripe describe together. It is the same whichever came first. */
export function merged({ sheet, stripe }: RowsBySource): MemberRow | undefined {
  if (!sheet || !stripe) return sheet ?? stripe;
  const payer = stripe.paidCents === undefined ? sheet : stripe;
  return {
    ...sheet,
    name: sheet.name || stripe.name,
    monthsLeft: (stripe.isCorrected && !sheet.isCorrected ? stripe : sheet).monthsLeft,
    planId: stripe.planId ?? sheet.planId,
    since: [sheet.since, stripe.since].sort()[0],
    paidCents: payer.paidCents,
    paidMonths: payer.paidMonths,
    paused: sheet.paused || stripe.paused,
    resumesOn: sheet.resumesOn ?? stripe.resumesOn,
    customerIds: [...new Set([...sheet.customerIds, ...stripe.customerIds])].sort(),
    renews: stripe.renews,
  };
}
