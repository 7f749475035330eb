import { waitlistConfirmation } from './confirmation.email.js';
import {
  generalLetter,
  invitationLetter,
  letterTest,
  newsLetter,
  partnerUpdatesLetter,
} from './letter.email.js';
import { waitlistReminder, waitlistWelcome } from './place.email.js';

export const waitlistEmails = {
  'waitlist-confirmation': waitlistConfirmation,
  'waitlist-welcome': waitlistWelcome,
  'waitlist-reminder': waitlistReminder,
  'letter-news': newsLetter,
  'letter-invitation': invitationLetter,
  'letter-partner-updates': partnerUpdatesLetter,
  'letter-general': generalLetter,
  'letter-test': letterTest,
};
