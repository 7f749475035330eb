export * as 'waitlist/join' from './join.page.js';
export * as 'waitlist/confirmation' from './confirmation.page.js';
export * as 'waitlist/entry' from './entry.page.js';
export * as 'waitlist/preferences' from './preferences.page.js';
export * as 'waitlist/unsubscribe' from './unsubscribe.page.js';
export * as 'waitlist/unsubscribed' from './unsubscribed.page.js';
