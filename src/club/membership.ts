import { counted } from './counted.js';
import { money } from './money.js';
import { period } from './offer.js';

/** Where a person can stand with the club, and what each is called. */
export const standingNames = {
  waiting: 'Waiting',
  invited: 'Invited',
  member: 'Member',
  paused: 'Paused',
  failing: 'Payment failing',
  ended: 'Ended',
} as const;
export type Standing = keyof typeof standingNames;

/** The most months that an operator can add or take back at once. */
export const MOST_MONTHS = 120;

/** The same months or cash gift, entered again within this time, is taken for a repeat. */
export const REPEAT_MS = 60_000;

/** How old an unanswered invitation is before the desk offers to remind everyone. */
export const REMIND_AFTER_DAYS = 3;

/** How long one of the club's own invitations keeps a place, and how long before its end the reminder leaves. */
export const RESERVATION_DAYS = 7;
export const RESERVATION_REMINDER_DAYS = 3;

/** How long before a new price its notice leaves, as the terms promise. */
export const PRICE_NOTICE_DAYS = 30;

/** How long before a plan of several months renews its reminder leaves, as the terms promise. */
export const RENEWAL_NOTICE_DAYS = { yearly: 30, shorter: 7 };

/** How long before a pause ends by itself the member is told. */
export const PAUSE_NOTICE_DAYS = 4;

/** The answer for a price at Stripe that is not for a membership. No plan's id begins with a dash. */
export const NO_PLAN = '-none';

/** "$57 every 3 months" */
export const everyPeriod = (cents: number, months: number): string =>
  `${money(cents)} every ${period(months)}`;

/** What a row of the ledger can be, as members and operators read it. */
export const ledgerKinds = {
  payment: 'Paid by card',
  package: 'Package sent',
  operator: 'Added by the club',
  gift: 'Received as a gift',
  opening: 'Paid for earlier',
  refund: 'Payment refunded',
  dispute: 'Payment disputed',
  lapse: 'Test payment lapsed',
} as const;
export type LedgerKind = keyof typeof ledgerKinds;

/** What else a member's history can hold. None of these moves a month. */
export const membershipEventKinds = {
  rejoined: 'Rejoined',
  subscribed: 'Subscribed',
  canceled: 'Subscription canceled',
  kept: 'Cancellation undone',
  'renewal-failed': 'Renewal failed',
  lapsed: 'Subscription ended unpaid',
  'part-refund': 'Part of a payment refunded',
  'refund-failed': 'Refund failed',
  skipped: 'Skipped',
  unskipped: 'Took back the skip of',
  'renewal-reminder': 'Reminded of a renewal',
} as const;
export type MembershipEventKind = keyof typeof membershipEventKinds;

/** Whether a member will be charged again, as the desk says it. */
export const renewalNames = { renews: 'Yes', canceled: 'No, canceled', none: 'No subscription' } as const;
export type Renewal = keyof typeof renewalNames;

/** The desk's lists of those whom the club is about to lose. */
export const leaverLists = { 'not-renewing': 'Will not renew', 'to-ask': 'To ask for payment' } as const;
export type LeaverList = keyof typeof leaverLists;

/** How long after their last package someone who paid by hand stays on the list to ask. */
export const ASK_FOR_DAYS = 60;

export const ranOut = (count: number): string =>
  `${counted(count, 'person who paid by hand has', 'people who paid by hand have')} had their last package.`;

/** What Stripe can report that needs an operator's judgment: a title, and what to do. */
export const paymentProblems = {
  'opening-balance': [
    'Subscribed before Stripe was connected',
    'Their earlier payments added nothing. Enter the months that they are still owed.',
  ],
  'unknown-price': [
    'A price that is none of the club’s',
    'This invoice added nothing. Enter the months that it paid for, or 0 if you have given them already. Once it is settled, it never adds any by itself.',
  ],
  proration: ['An invoice with prorations', 'It added nothing. Enter the months that it paid for.'],
  'odd-invoice': [
    'An invoice that is not one whole period',
    'It has several lines, a quantity above one or a shortened period, and added nothing. Enter the months that it paid for.',
  ],
  'part-refund': [
    'Part of a payment went back',
    'No months were taken back. Enter a negative number to take some.',
  ],
  'refund-of-used': [
    'A payment went back after its packages were sent',
    'Its unused months were taken back. The rest had been used, and stay as they are unless you take others.',
  ],
  'refund-of-uncounted': [
    'A payment went back that had added no months',
    'If you entered months for it yourself, take them back.',
  ],
  'refund-undone': [
    'A refund failed, or a lost dispute was won',
    'The club has the money again, but the months were taken back. Give them again, or repeat the refund.',
  ],
  'paid-while-paused': [
    'Charged during a pause',
    'They were promised that nothing would be charged. Refund it in Stripe, which takes its months back, unless they want to keep them.',
  ],
  'two-subscriptions': [
    'Two subscriptions at once',
    'Both add months. Cancel one in Stripe, unless they meant to have two.',
  ],
  'no-address': [
    'A subscriber with no usable email address',
    'Give the customer an address in Stripe. They then become a member by themselves.',
  ],
  'after-erasure': [
    'Stripe is billing someone who was erased',
    'They get no packages. Cancel the subscription in Stripe if it still runs, and refund what was paid since.',
  ],
} as const;
export type PaymentProblem = keyof typeof paymentProblems;
