import { waitlistConfirmation } from './confirmation.email.js';
import { waitlistReminder, waitlistWelcome } from './place.email.js';

export const waitlistEmails = {
  'waitlist-confirmation': waitlistConfirmation,
  'waitlist-welcome': waitlistWelcome,
  'waitlist-reminder': waitlistReminder,
};
