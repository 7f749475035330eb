import * as confirmation from './confirmation.page.js';
import * as entry from './entry.page.js';
import * as join from './join.page.js';
import * as preferences from './preferences.page.js';
import * as unsubscribe from './unsubscribe.page.js';
import * as unsubscribed from './unsubscribed.page.js';

export const waitlistPages = {
  'waitlist/join': join,
  'waitlist/confirmation': confirmation,
  'waitlist/entry': entry,
  'waitlist/preferences': preferences,
  'waitlist/unsubscribe': unsubscribe,
  'waitlist/unsubscribed': unsubscribed,
};
