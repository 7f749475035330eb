import type { Standing } from '../../../src/club/membership.js';

/** A membership as its pages and mails tell it. Dates are in words. */
export interface MembershipSummary {
  standing: Standing;
  monthsLeft: number;
  since: string;
  plan?: string;
  /** "$57 every 3 months" */
  price?: string;
  nextPackage?: string;
  /** Only when nothing will renew. */
  lastPackage?: string;
  renewsOn?: string;
  /** The day on which a canceled subscription stops. */
  endsOn?: string;
  isSubscribed: boolean;
  /** They have or had a subscription, and so a portal at Stripe. */
  hasBilling: boolean;
  /** They paused or resumed here, and Stripe has yet to be told. */
  pauseUnsent: boolean;
}

export interface LedgerLine {
  id: string;
  day: string;
  what: string;
  amount?: string;
  /** For operators only. */
  reason?: string;
  months: number;
  balance: number;
}

/** The labelled facts that apply to this membership. */
export function membershipFacts(summary: MembershipSummary): Record<string, string> {
  const { plan, price, nextPackage, lastPackage, renewsOn, endsOn, isSubscribed, since } = summary;
  const facts = {
    Plan: isSubscribed && plan,
    Price: price,
    'Next package': nextPackage,
    'Renews on': renewsOn,
    'Subscription ends': endsOn,
    'Final package': lastPackage,
    'Member since': since,
  };
  return Object.fromEntries(
    Object.entries(facts).flatMap(([label, value]) => (value ? [[label, value]] : [])),
  );
}

/** "+3", "−1" or "0". */
export const signed = (months: number): string =>
  months > 0 ? `+${months}` : String(months).replace('-', '−');
