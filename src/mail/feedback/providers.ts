import { mailgun } from './mailgun.js';
import { postmark } from './postmark.js';
import type { ReportReader } from './report.js';
import { resend } from './resend.js';
import { sendgrid } from './sendgrid.js';
import { ses } from './ses.js';

/** By the name in the webhook's path, which is also stored as a listing's source. */
export const providers = new Map<string, { label: string; read: ReportReader }>([
  ['ses', { label: 'Amazon SES', read: ses }],
  ['postmark', { label: 'Postmark', read: postmark }],
  ['resend', { label: 'Resend', read: resend }],
  ['mailgun', { label: 'Mailgun', read: mailgun }],
  ['sendgrid', { label: 'SendGrid', read: sendgrid }],
]);
