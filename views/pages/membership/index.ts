import * as membership from './membership.page.js';
import * as notice from './notice.page.js';
import * as plans from './plans.page.js';

export const membershipPages = {
  'membership/membership': membership,
  'membership/plans': plans,
  'membership/notice': notice,
};
