import { accountEmails } from './account/index.js';
import { applicationEmails } from './applications/index.js';
import { authEmails } from './auth/index.js';
import { counterEmails } from './counter/index.js';
import { deskEmails } from './desk/index.js';
import type { EmailTemplate } from './email.js';
import { giftEmails } from './gifts/index.js';
import { letterEmails } from './letters/index.js';
import { membershipEmails } from './membership/index.js';
import { shipmentEmails } from './shipments/index.js';
import { siteEmails } from './site/index.js';
import { waitlistEmails } from './waitlist/index.js';

/** Every kind of mail. The keys are stored in the outbox, so they never change. */
export const emails = {
  ...siteEmails,
  ...applicationEmails,
  ...authEmails,
  ...accountEmails,
  ...waitlistEmails,
  ...letterEmails,
  ...membershipEmails,
  ...deskEmails,
  ...shipmentEmails,
  ...counterEmails,
  ...giftEmails,
};

export type EmailKind = keyof typeof emails;
export type EmailProps<Kind extends EmailKind> = (typeof emails)[Kind]['sample'];

export const emailKinds = Object.keys(emails) as EmailKind[];

/** For a stored mail, whose props were checked against its kind when it was added. */
export const emailOfKind = (kind: EmailKind): EmailTemplate<object> => emails[kind];
