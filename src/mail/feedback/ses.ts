import { listAt, textAt, timeAt, valueAt, type Report, type ReportReader } from './report.js';

/** https://docs.aws.amazon.com/ses/latest/dg/notification-contents.html */
export const ses: ReportReader = (body) => {
  // SNS wraps the event as JSON text, unless the subscription asks for raw delivery.
  const event = textAt(body, 'Type') === 'Notification' ? parsed(textAt(body, 'Message')) : body;
  const mail = valueAt(event, 'mail');
  const idHeader = listAt(mail, 'headers').find((header) => /^message-id$/i.test(textAt(header, 'name')));
  const about = { messageId: textAt(idHeader, 'value'), sentAt: timeAt(mail, 'timestamp') };
  return findingsIn(event).map((finding) => ({ ...finding, ...about }));
};

function findingsIn(event: unknown): Report[] {
  const forAll = (reason: Report['reason'], at: Date, detail?: string): Report[] =>
    listAt(event, 'mail', 'destination').map((address) => ({ reason, address: textAt(address), at, detail }));

  // An identity's notifications use the first name, and a configuration set's the second.
  switch (textAt(event, 'notificationType') || textAt(event, 'eventType')) {
    case 'Bounce':
      return bounces(valueAt(event, 'bounce'));
    case 'Complaint':
      return complaints(valueAt(event, 'complaint'));
    case 'Reject':
      return forAll('undelivered', timeAt(event, 'mail', 'timestamp'), textAt(event, 'reject', 'reason'));
    case 'Subscription':
      return optsOut(valueAt(event, 'subscription', 'newTopicPreferences'))
        ? forAll('unsubscribed', timeAt(event, 'subscription', 'timestamp'))
        : [];
    default:
      return [];
  }
}

/** SES reports a transient bounce only once it has stopped trying. */
function bounces(bounce: unknown): Report[] {
  const [type, subtype] = [textAt(bounce, 'bounceType'), textAt(bounce, 'bounceSubType')];
  return listAt(bounce, 'bouncedRecipients').flatMap((recipient) => {
    const detail = textAt(recipient, 'diagnosticCode') || textAt(recipient, 'status');
    const action = textAt(recipient, 'action');
    // An out-of-office reply comes as a general transient bounce in which no server refused anything.
    const isAutoReply = type === 'Transient' && subtype === 'General' && !detail && !action;
    if (isAutoReply || action === 'delayed') return [];
    const reason = type === 'Permanent' ? 'bounce' : 'undelivered';
    return { reason, address: textAt(recipient, 'emailAddress'), at: timeAt(bounce, 'timestamp'), detail };
  });
}

/** A mail that SES drops, because the address once complained, is reported as one more complaint. */
function complaints(complaint: unknown): Report[] {
  if (textAt(complaint, 'complaintFeedbackType') === 'not-spam') return [];
  const detail = textAt(complaint, 'complaintSubType');
  const reasons: Report['reason'][] = detail.endsWith('SuppressionList')
    ? ['bounce', 'complaint']
    : ['complaint'];
  return listAt(complaint, 'complainedRecipients').flatMap((recipient) =>
    reasons.map((reason) => ({
      reason,
      address: textAt(recipient, 'emailAddress'),
      at: timeAt(complaint, 'timestamp'),
      detail,
    })),
  );
}

const optsOut = (preferences: unknown): boolean =>
  valueAt(preferences, 'unsubscribeAll') === true ||
  listAt(preferences, 'topicSubscriptionStatus').some(
    (topic) => textAt(topic, 'subscriptionStatus') === 'OptOut',
  );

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
