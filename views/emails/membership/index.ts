import { membershipAddress } from './address.email.js';
import { membershipInvitation, membershipReminder, placeFree, placePassed } from './invitation.email.js';
import { membershipLink } from './link.email.js';
import { membershipMonths, membershipRefund } from './months.email.js';
import { membershipMove } from './move.email.js';
import { membershipPause, membershipPauseEnding } from './pause.email.js';
import { membershipPrice, membershipPriceKept } from './price.email.js';
import { membershipRenewal } from './renewal.email.js';
import { membershipSkip } from './skip.email.js';
import {
  membershipCanceled,
  membershipLapsed,
  membershipReturn,
  renewalFailed,
} from './subscription.email.js';
import { membershipWelcome } from './welcome.email.js';

export const membershipEmails = {
  'membership-invitation': membershipInvitation,
  'membership-reminder': membershipReminder,
  'membership-place-free': placeFree,
  'membership-place-passed': placePassed,
  'membership-welcome': membershipWelcome,
  'membership-pause': membershipPause,
  'membership-pause-ending': membershipPauseEnding,
  'membership-skip': membershipSkip,
  'membership-renewal': membershipRenewal,
  'membership-canceled': membershipCanceled,
  'membership-renewal-failed': renewalFailed,
  'membership-lapsed': membershipLapsed,
  'membership-return': membershipReturn,
  'membership-months': membershipMonths,
  'membership-refund': membershipRefund,
  'membership-price': membershipPrice,
  'membership-price-kept': membershipPriceKept,
  'membership-move': membershipMove,
  'membership-address': membershipAddress,
  'membership-link': membershipLink,
};
