import { restoreNoticed } from './restore.email.js';
import { spareKey } from './spare-key.email.js';
import { testEmail } from './test.email.js';

export const deskEmails = {
  test: testEmail,
  'restore-noticed': restoreNoticed,
  'spare-key': spareKey,
};
