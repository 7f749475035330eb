import { textAt, timeAt, valueAt, type Report, type ReportReader } from './report.js';

/** Mailgun also calls a failure permanent when it gave up retrying, met a spam filter, or held the mail back. */
const DEAD_ADDRESS = ['bounce', 'suppress-bounce'];

/** https://documentation.mailgun.com/docs/mailgun/user-manual/tracking-messages/tracking-failures */
export const mailgun: ReportReader = (body) => {
  const event = valueAt(body, 'event-data');
  return reasonsOf(event).map((reason) => ({
    reason,
    address: textAt(event, 'recipient'),
    at: timeAt(event, 'timestamp'),
    detail: textAt(event, 'delivery-status', 'message') || textAt(event, 'delivery-status', 'description'),
    messageId: `<${textAt(event, 'message', 'headers', 'message-id')}>`,
  }));
};

function reasonsOf(event: unknown): Report['reason'][] {
  const [type, cause] = [textAt(event, 'event'), textAt(event, 'reason')];
  if (type === 'complained') return ['complaint'];
  if (type === 'unsubscribed') return ['unsubscribed'];
  if (type !== 'failed' || textAt(event, 'severity') !== 'permanent') return [];
  if (cause === 'suppress-unsubscribe') return ['undelivered', 'unsubscribed'];
  if (cause === 'suppress-complaint') return ['bounce', 'complaint'];
  const bounceType = textAt(event, 'delivery-status', 'bounce-type');
  const isHard =
    cause === 'generic' ? bounceType === 'hard' : DEAD_ADDRESS.includes(cause) && bounceType !== 'soft';
  return [isHard ? 'bounce' : 'undelivered'];
}
