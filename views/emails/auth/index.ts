import { accountExists, emailTaken } from './account-exists.email.js';
import { emailChange, operatorInvitation, passwordReset, signUp } from './links.email.js';

export const authEmails = {
  'sign-up': signUp,
  'account-exists': accountExists,
  'password-reset': passwordReset,
  'operator-invitation': operatorInvitation,
  'email-change': emailChange,
  'email-taken': emailTaken,
};
