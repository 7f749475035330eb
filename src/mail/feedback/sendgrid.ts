import { listAt, textAt, timeAt, type Report, type ReportReader } from './report.js';

/** SendGrid drops mail to an address on its own lists, and for reasons that are not the address's. */
const drops = new Map<string, Report['reason'][]>([
  ['Bounced Address', ['bounce']],
  ['Spam Reporting Address', ['bounce', 'complaint']],
  ['Unsubscribed Address', ['undelivered', 'unsubscribed']],
]);

/** https://www.twilio.com/docs/sendgrid/for-developers/tracking-events/event */
export const sendgrid: ReportReader = (events) =>
  listAt(events).flatMap((event) =>
    reasonsOf(event).map((reason) => ({
      reason,
      address: textAt(event, 'email'),
      at: timeAt(event, 'timestamp'),
      detail: textAt(event, 'reason'),
      messageId: textAt(event, 'smtp-id'),
    })),
  );

function reasonsOf(event: unknown): Report['reason'][] {
  const type = textAt(event, 'event');
  if (type === 'spamreport') return ['complaint'];
  if (type === 'unsubscribe' || type === 'group_unsubscribe') return ['unsubscribed'];
  if (type === 'dropped') return drops.get(textAt(event, 'reason')) ?? ['undelivered'];
  if (type !== 'bounce') return [];
  // A soft bounce has the type `blocked`, and is not tried again.
  return [['bounce', ''].includes(textAt(event, 'type')) ? 'bounce' : 'undelivered'];
}
