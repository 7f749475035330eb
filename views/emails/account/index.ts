import { emailChangeAsked, emailChanged } from './email-change.email.js';
import { notices } from './notices.email.js';
import { personLink } from './person-link.email.js';

export const accountEmails = {
  ...notices,
  'email-change-asked': emailChangeAsked,
  'email-changed': emailChanged,
  'person-link': personLink,
};
