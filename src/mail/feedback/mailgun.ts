import { textAt, timeAt, valueAt, type Report, type ReportReader } from './report.js';

/** Mailgun also calls a failure permanent when it gave up retrying, met a spam filter, or held the mail back. */
const DEAD_ADDRESS = ['bounce', 'suppress-bounce'];

/** https://documentation.mailgun.com/docs/mailgun/user-manual/tracking-messages/tracking-failures */
export const mailgun: ReportReader = (body) => {
  const event = valueAt(body, 'event-data');
  const reason = reasonOf(event);
  if (!reason) return [];
  return [
    {
      reason,
      address: textAt(event, 'recipient'),
      at: timeAt(event, 'timestamp'),
      detail: textAt(event, 'delivery-status', 'message') || textAt(event, 'delivery-status', 'description'),
      messageId: `<${textAt(event, 'message', 'headers', 'message-id')}>`,
    },
  ];
};

function reasonOf(event: unknown): Report['reason'] | undefined {
  const [type, cause] = [textAt(event, 'event'), textAt(event, 'reason')];
  if (type === 'complained' || cause === 'suppress-complaint') return 'complaint';
  const bounceType = textAt(event, 'delivery-status', 'bounce-type');
  const isHard =
    cause === 'generic' ? bounceType === 'hard' : DEAD_ADDRESS.includes(cause) && bounceType !== 'soft';
  return type === 'failed' && textAt(event, 'severity') === 'permanent' && isHard ? 'bounce' : undefined;
}
