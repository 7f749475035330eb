import type { Standing } from '../../../src/club/membership.js';

/** A membership as its pages and mails tell it. Dates are in words. */
export interface MembershipSummary {
  standing: Standing;
  monthsLeft: number;
  since: string;
  plan?: string;
  /** "$57 every 3 months" */
  price?: string;
  /** "$60 every 3 months, from June 2, 2031" */
  newPrice?: string;
  nextPackage?: string;
  /** In place of `nextPackage`: the month, as "March", whose package is theirs and has missed its day. */
  latePackage?: string;
  /** Only when nothing will renew. */
  lastPackage?: string;
  /** "March 2031 and July 2031" */
  skipping?: string;
  /** The day on which a pause ends by itself. */
  pausedUntil?: string;
  /** The same as YYYY-MM-DD, for the field that changes it. */
  backOn?: string;
  renewsOn?: string;
  /** The day on which a canceled subscription stops. */
  endsOn?: string;
  /** When it would renew, should they undo that. */
  renewsIfKept?: string;
  isSubscribed: boolean;
  /** The subscription still runs, and will not renew. */
  isCanceled?: boolean;
  /** Its last renewal failed, and is still unpaid. */
  isUnpaid?: boolean;
  /** They have or had a subscription, and so a portal at Stripe. */
  hasBilling: boolean;
  /** They paused or resumed here, and Stripe has yet to be told. */
  pauseUnsent: boolean;
  /** `renewsOn` has moved, and Stripe has yet to be told. */
  renewalUnsent?: boolean;
}

export const CANCELED = 'Canceled, and you will not be charged again';

/** Stripe goes on trying a failed payment after a cancellation, until the subscription ends. */
export const UNPAID_RENEWAL =
  'Nothing will renew, but the renewal that failed may still be charged. To stop that too, write to us.';

/** The labeled facts that apply to this membership. */
export function membershipFacts(summary: MembershipSummary): Record<string, string> {
  const { plan, price, nextPackage, lastPackage, renewsOn, endsOn, isSubscribed, since } = summary;
  const facts = {
    Plan: isSubscribed && plan,
    Price: !summary.isCanceled && price,
    'New price': summary.newPrice,
    'Pause ends': summary.pausedUntil,
    Skipping: summary.skipping,
    'Next package': summary.latePackage ? `${summary.latePackage}’s, as soon as it is ready` : nextPackage,
    'Renews on': renewsOn,
    'Subscription ends': endsOn,
    'Final package': lastPackage,
    'Member since': since,
  };
  return Object.fromEntries(
    Object.entries(facts).flatMap(([label, value]) => (value ? [[label, value]] : [])),
  );
}
