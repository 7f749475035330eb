import { giftAccepted, giftConfirmation, giftRefund, giftUndelivered } from './buyer.email.js';
import { giftDelivery, giftPlanOffer, giftReminder, giftWithdrawn } from './recipient.email.js';

export const giftEmails = {
  'gift-confirmation': giftConfirmation,
  'gift-undelivered': giftUndelivered,
  'gift-accepted': giftAccepted,
  'gift-refund': giftRefund,
  'gift-delivery': giftDelivery,
  'gift-reminder': giftReminder,
  'gift-withdrawn': giftWithdrawn,
  'gift-plan-offer': giftPlanOffer,
};
