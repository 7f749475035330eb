import { counted } from './counted.js';
import { basics } from './offer.js';
import { monthlyPackage } from './plans.js';

export const GIFT_MESSAGE_LIMIT = 300;

/** How often a buyer can change the recipient's address. Each change mails someone new. */
export const GIFT_CORRECTIONS = 3;

/** The hour, in Portland, at which a gift for a later day is mailed. */
export const GIFT_HOUR = 7;

export const GIFT_REMINDER_DAYS = 7;

/** How long an order is kept that nobody pays for. */
export const GIFT_ORDER_DAYS = 7;

export const giftStates = {
  scheduled: 'Waits for its day',
  sent: 'Not accepted yet',
  bounced: 'Did not arrive',
  unaddressed: 'Needs an address',
  accepted: 'Accepted',
  withdrawn: 'Taken back',
} as const;

export type GiftState = keyof typeof giftStates;

/** Whether it can still be accepted. */
export const isOpenGift = (state: GiftState): boolean => state !== 'accepted' && state !== 'withdrawn';

/** What a certificate says. An erasure empties the names and the message. */
export interface GiftWords {
  months: number;
  from: string;
  to: string;
  message: string;
}

export const giftTitle = (months: number): string => `${counted(months, 'month')} of eating\u00a0out`;

export const giftContents = (months: number): string =>
  `${months > 1 ? 'Every month, at' : 'At'} least ${monthlyPackage.cards} gift cards to Portland’s independent restaurants and food carts, worth ${basics.value} together.`;

/** The desk's lists. */
export const giftLists = {
  open: 'Not accepted yet',
  stuck: 'Needs attention',
  accepted: 'Accepted',
  withdrawn: 'Taken back',
} as const;

export type GiftList = keyof typeof giftLists;
