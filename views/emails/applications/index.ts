import { decisionEmail } from './decision.email.js';
import { applicationNotice } from './notice.email.js';
import { applicationReceived } from './received.email.js';

export const applicationEmails = {
  'application-received': applicationReceived,
  'application-notice': applicationNotice,
  'application-approved': decisionEmail('approved'),
  'application-declined': decisionEmail('declined'),
};
