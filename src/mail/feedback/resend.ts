import { listAt, textAt, timeAt, valueAt, type Report, type ReportReader } from './report.js';

/** https://resend.com/docs/webhooks/emails/bounced */
export const resend: ReportReader = (event) => {
  const [type, data, at] = [textAt(event, 'type'), valueAt(event, 'data'), timeAt(event, 'created_at')];
  if (type === 'contact.updated' && valueAt(data, 'unsubscribed') === true)
    return [{ reason: 'unsubscribed', address: textAt(data, 'email'), at }];
  const reason = reasonOf(type, data);
  if (!reason) return [];
  return listAt(data, 'to').map((address) => ({
    reason,
    address: textAt(address),
    at,
    detail:
      textAt(data, 'bounce', 'message') ||
      textAt(data, 'suppressed', 'message') ||
      textAt(data, 'failed', 'reason'),
    messageId: textAt(data, 'message_id'),
    sentAt: timeAt(data, 'created_at'),
  }));
};

function reasonOf(type: string, data: unknown): Report['reason'] | undefined {
  if (type === 'email.complained') return 'complaint';
  if (type === 'email.suppressed') return 'bounce';
  if (type === 'email.failed') return 'undelivered';
  if (type !== 'email.bounced') return undefined;
  // The event is for permanent refusals, unless its bounce names another type.
  return ['Permanent', ''].includes(textAt(data, 'bounce', 'type')) ? 'bounce' : 'undelivered';
}
