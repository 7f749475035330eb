import type { Site } from './site.js';

/** What each mail provider posts to a webhook, in the shapes of its documentation. */
type Events = Record<
  'hard' | 'gaveUp' | 'complaint' | 'unsubscribe' | 'other',
  (address: string, at?: Date) => unknown
>;

const seconds = (at: Date) => at.getTime() / 1000;
const DETAIL = '550 5.1.1 User unknown';

export const SNS_TOPIC = 'arn:aws:sns:us-west-2:123456789012:club-mail';
export const sns = (event: object) => ({
  Type: 'Notification',
  TopicArn: SNS_TOPIC,
  Message: JSON.stringify(event),
});

const ses =
  (bounceType: string) =>
  (emailAddress: string, at = new Date()) =>
    sns({
      notificationType: 'Bounce',
      bounce: { bounceType, bouncedRecipients: [{ emailAddress, diagnosticCode: DETAIL }], timestamp: at },
    });

export const postmark =
  (RecordType: string, Type: string) =>
  (Email: string, at = new Date()) => ({
    RecordType,
    Type,
    Email,
    BouncedAt: at,
    Details: DETAIL,
  });

const resend =
  (type: string, bounce?: string) =>
  (address: string, at = new Date()) => ({
    type,
    created_at: at,
    data: { to: [address], ...(bounce && { bounce: { type: bounce, message: DETAIL } }) },
  });

export const mailgun =
  (fields: object) =>
  (recipient: string, at = new Date()) => ({
    signature: {},
    'event-data': { ...fields, recipient, timestamp: seconds(at), 'delivery-status': { message: DETAIL } },
  });

const sendgrid =
  (fields: object) =>
  (email: string, at = new Date()) => [
    { event: 'processed', email, timestamp: Math.floor(seconds(at)) },
    { ...fields, email, timestamp: Math.floor(seconds(at)), reason: DETAIL },
  ];

export const providerEvents = {
  ses: {
    hard: ses('Permanent'),
    gaveUp: (emailAddress, at = new Date()) =>
      sns({
        notificationType: 'Bounce',
        bounce: {
          bounceType: 'Transient',
          bounceSubType: 'General',
          bouncedRecipients: [
            {
              emailAddress,
              action: 'failed',
              status: '5.4.4',
              diagnosticCode: 'smtp; 550 5.4.4 Invalid domain',
            },
          ],
          timestamp: at,
        },
      }),
    unsubscribe: (address, at = new Date()) =>
      sns({
        eventType: 'Subscription',
        mail: { destination: [address] },
        subscription: {
          timestamp: at,
          source: 'UnsubscribeHeader',
          newTopicPreferences: { unsubscribeAll: true },
        },
      }),
    complaint: (emailAddress, at = new Date()) =>
      sns({ eventType: 'Complaint', complaint: { complainedRecipients: [{ emailAddress }], timestamp: at } }),
    other: (address) => sns({ notificationType: 'Delivery', delivery: { recipients: [address] } }),
  },
  postmark: {
    hard: postmark('Bounce', 'HardBounce'),
    gaveUp: postmark('Bounce', 'SoftBounce'),
    unsubscribe: (Recipient, at = new Date()) => ({
      RecordType: 'SubscriptionChange',
      Recipient,
      ChangedAt: at,
      Origin: 'Recipient',
      SuppressSending: true,
      SuppressionReason: 'ManualSuppression',
    }),
    complaint: postmark('SpamComplaint', 'SpamComplaint'),
    other: (Recipient) => ({ RecordType: 'Delivery', Recipient }),
  },
  resend: {
    hard: resend('email.bounced', 'Permanent'),
    gaveUp: resend('email.bounced', 'Transient'),
    unsubscribe: (email, at = new Date()) => ({
      type: 'contact.updated',
      created_at: at,
      data: { email, unsubscribed: true },
    }),
    complaint: resend('email.complained'),
    other: resend('email.delivered'),
  },
  mailgun: {
    hard: mailgun({ event: 'failed', severity: 'permanent', reason: 'bounce' }),
    gaveUp: mailgun({ event: 'failed', severity: 'permanent', reason: 'old' }),
    unsubscribe: mailgun({ event: 'unsubscribed' }),
    complaint: mailgun({ event: 'complained' }),
    other: mailgun({ event: 'delivered' }),
  },
  sendgrid: {
    hard: sendgrid({ event: 'bounce', type: 'bounce' }),
    gaveUp: sendgrid({ event: 'bounce', type: 'blocked' }),
    unsubscribe: sendgrid({ event: 'unsubscribe' }),
    complaint: sendgrid({ event: 'spamreport' }),
    other: sendgrid({ event: 'open' }),
  },
} satisfies Record<string, Events>;

export const WEBHOOK_ENV = { MAIL_WEBHOOK_SECRET: 'a:webhook secret' };

/** Posts as the provider would. SNS calls its JSON plain text. */
export const postEvent = (site: Site, provider: string, event: unknown) =>
  site
    .client()
    .post(`/webhooks/mail/${provider}`)
    .auth('anyone', WEBHOOK_ENV.MAIL_WEBHOOK_SECRET)
    .type(provider === 'ses' ? 'text/plain' : 'json')
    .send(JSON.stringify(event));

/** A hard bounce or a complaint, for a site that was started with `WEBHOOK_ENV`. */
export const report = (site: Site, what: 'hard' | 'complaint', address: string, at?: Date) =>
  postEvent(site, 'postmark', providerEvents.postmark[what](address, at)).expect(200);
