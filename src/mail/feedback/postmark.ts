import { textAt, timeAt, valueAt, type Report, type ReportReader } from './report.js';

/** Postmark replaces the Message-ID. It takes this header off a mail, and gives its value back with each event. */
export const POSTMARK_ID_HEADER = 'X-PM-Metadata-mail';

/**
 * A mail to an address on Postmark's own list is an `SMTPApiError`. Each stream has its list, so a dropped letter
 * must not stop packages. The types left out, such as `AutoResponder`, are about mail that did arrive.
 */
const typesByReason: [Report['reason'], string[]][] = [
  ['bounce', ['HardBounce', 'BadEmailAddress']],
  ['complaint', ['SpamComplaint']],
  ['unsubscribed', ['Unsubscribe']],
  [
    'undelivered',
    [
      'SMTPApiError',
      'ManuallyDeactivated',
      'SoftBounce',
      'DnsError',
      'Blocked',
      'DMARCPolicy',
      'SpamNotification',
      'VirusNotification',
      'Unknown',
    ],
  ],
];

/** `Transient` stands both for a delay and for giving up. */
const GAVE_UP = /expired|\b5\d\d\b|\b[45]\.4\.7\b/i;

/** https://postmarkapp.com/developer/webhooks/spam-complaint-webhook, whose fields a bounce shares. */
export const postmark: ReportReader = (event) => {
  const messageId = textAt(event, 'Metadata', 'mail');
  if (isUnsubscribe(event))
    return [
      {
        reason: 'unsubscribed',
        address: textAt(event, 'Recipient'),
        at: timeAt(event, 'ChangedAt'),
        messageId,
      },
    ];
  const [type, detail] = [textAt(event, 'Type'), textAt(event, 'Details') || textAt(event, 'Description')];
  const reason =
    type === 'Transient' && GAVE_UP.test(detail)
      ? 'undelivered'
      : typesByReason.find(([, types]) => types.includes(type))?.[0];
  return reason
    ? [{ reason, address: textAt(event, 'Email'), at: timeAt(event, 'BouncedAt'), detail, messageId }]
    : [];
};

/** A bounce or a complaint changes the subscription too, but has an event of its own. */
const isUnsubscribe = (event: unknown): boolean =>
  textAt(event, 'RecordType') === 'SubscriptionChange' &&
  valueAt(event, 'SuppressSending') === true &&
  textAt(event, 'SuppressionReason') === 'ManualSuppression';
