export * as 'membership/membership' from './membership.page.js';
export * as 'membership/plans' from './plans.page.js';
export * as 'membership/next-place' from './next-place.page.js';
export * as 'membership/notice' from './notice.page.js';
export * as 'membership/reason' from './reason.page.js';
