import { listAt, textAt, timeAt, type Report, type ReportReader } from './report.js';

/** https://resend.com/docs/webhooks/emails/bounced */
export const resend: ReportReader = (event) => {
  const reason = reasonOf(event);
  if (!reason) return [];
  return listAt(event, 'data', 'to').map((address) => ({
    reason,
    address: textAt(address),
    at: timeAt(event, 'created_at'),
    detail: textAt(event, 'data', 'bounce', 'message') || textAt(event, 'data', 'suppressed', 'message'),
    messageId: textAt(event, 'data', 'message_id'),
  }));
};

function reasonOf(event: unknown): Report['reason'] | undefined {
  const type = textAt(event, 'type');
  if (type === 'email.complained') return 'complaint';
  if (type === 'email.suppressed') return 'bounce';
  // The event is for permanent refusals, unless its bounce names another type.
  const isPermanent = ['Permanent', ''].includes(textAt(event, 'data', 'bounce', 'type'));
  return type === 'email.bounced' && isPermanent ? 'bounce' : undefined;
}
