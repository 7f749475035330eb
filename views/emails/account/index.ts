import { emailChangeAsked, emailChanged } from './email-change.email.js';
import { notices } from './notices.email.js';

export const accountEmails = {
  ...notices,
  'email-change-asked': emailChangeAsked,
  'email-changed': emailChanged,
};
