export * as 'membership/membership' from './membership.page.js';
export * as 'membership/plans' from './plans.page.js';
export * as 'membership/lapsed' from './lapsed.page.js';
export * as 'membership/notice' from './notice.page.js';
export * as 'membership/reason' from './reason.page.js';
