import { membershipInvitation, membershipReminder } from './invitation.email.js';
import { membershipLink } from './link.email.js';
import { membershipPause } from './pause.email.js';
import { membershipWelcome } from './welcome.email.js';

export const membershipEmails = {
  'membership-invitation': membershipInvitation,
  'membership-reminder': membershipReminder,
  'membership-welcome': membershipWelcome,
  'membership-pause': membershipPause,
  'membership-link': membershipLink,
};
