import { testEmail } from './test.email.js';

export const deskEmails = {
  test: testEmail,
};
