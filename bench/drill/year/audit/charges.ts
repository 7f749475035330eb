import { portlandDay } from '../../../../src/club/calendar.js';
import { secondsOf } from '../../../../src/memberships/stripe/stripe-objects.js';
import { paymentsOf } from '../../../../test/support/stripe/audit.js';
import type { Violations } from '../../verdict.js';
import type { Club } from '../club.js';
import { ownerOf } from '../diner.js';

const repeated = (names: string[]): string[] => names.filter((name, index) => names.indexOf(name) !== index);

/** By Stripe's books, nobody pays twice over, while paused, or after being erased. */
export function auditCharges({ stripe, diary }: Club): Violations {
  // The invoice with which a trial begins is paid, and charges nothing.
  const payments = paymentsOf(stripe.test).filter(({ cents, months }) => cents > 0 || months > 0);
  const chargedWhile = (holds: (owner: string, date: Date) => boolean): string[] =>
    payments
      .filter(({ customer, paidAt }) => holds(ownerOf(customer.email), paidAt))
      .map(({ customer, paidAt }) => `${ownerOf(customer.email)} on ${portlandDay(paidAt).date}`);
  const begun = stripe.test.subscriptions.filter(({ status }) => !status.startsWith('incomplete'));
  return {
    'Two subscriptions': repeated(begun.map(({ customer }) => ownerOf(customer.email))),
    'Charged twice in one day': repeated(chargedWhile(() => true)),
    // Stripe's times are whole seconds, and resuming with no month left is billed within the same one.
    'Charged while paused': chargedWhile((name, date) =>
      diary.pauses.some(
        ({ owner, from, to }) => owner === name && date > from && (!to || secondsOf(date) < secondsOf(to)),
      ),
    ),
    'Charged after being erased': chargedWhile((name, date) => date > (diary.erased.get(name) ?? date)),
  };
}
