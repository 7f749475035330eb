import { listAt, textAt, timeAt, type Report, type ReportReader } from './report.js';

/** https://docs.aws.amazon.com/ses/latest/dg/notification-contents.html */
export const ses: ReportReader = (body) => {
  // SNS wraps the event as JSON text, unless the subscription asks for raw delivery.
  const event = textAt(body, 'Type') === 'Notification' ? parsed(textAt(body, 'Message')) : body;
  const reports = (reason: Report['reason'], recipients: string): Report[] =>
    listAt(event, reason, recipients).map((recipient) => ({
      reason,
      address: textAt(recipient, 'emailAddress'),
      at: timeAt(event, reason, 'timestamp'),
      detail: textAt(recipient, 'diagnosticCode'),
    }));

  // An identity's notifications use the first name, and a configuration set's the second.
  const type = textAt(event, 'notificationType') || textAt(event, 'eventType');
  if (type === 'Bounce' && textAt(event, 'bounce', 'bounceType') === 'Permanent')
    return reports('bounce', 'bouncedRecipients');
  if (type === 'Complaint' && textAt(event, 'complaint', 'complaintFeedbackType') !== 'not-spam')
    return reports('complaint', 'complainedRecipients');
  return [];
};

/** The link that starts an SNS subscription. An operator is asked to open it, so it must lead to SNS. */
export function subscriptionLink(body: unknown): string | undefined {
  const link = textAt(body, 'SubscribeURL');
  const leadsToSns = /^https:\/\/sns\.[a-z]{2}(-[a-z]+)+-\d\.amazonaws\.com(\.cn)?\/[!-~]{1,2000}$/.test(
    link,
  );
  return textAt(body, 'Type') === 'SubscriptionConfirmation' && leadsToSns ? link : undefined;
}

/** SES also sends a sentence, to check that it can publish to a topic. */
function parsed(message: string): unknown {
  try {
    return JSON.parse(message);
  } catch {
    return undefined;
  }
}
