import { describe, expect, it } from '@jest/globals';
import { LateProps } from '../../src/mail/late-props.service.js';
import { MailEvents } from '../../src/mail/mail-events.service.js';
import { createAccount } from '../support/accounts.js';
import { apply, personOf, useDesk } from '../support/desk.js';
import { eventually } from '../support/eventually.js';
import {
  mailgun,
  postEvent,
  postmark,
  providerEvents,
  report,
  sns,
  SNS_TOPIC,
  WEBHOOK_ENV,
} from '../support/provider-events.js';
import { newEmail } from '../support/samples.js';
import { useSite } from '../support/site.js';
import { joinWaitlist, tablesHolding } from '../support/waitlist.js';

const site = useSite(WEBHOOK_ENV);
const desk = useDesk(site);

const listingsOf = async (email: string) =>
  (await desk.props<{ listings: { reason: string }[] }>((await personOf(site, email)).path)).listings.map(
    ({ reason }) => reason,
  );
const logOf = async (email: string) => (await desk.props(`/admin/mail?q=${email}`)).list.rows;
const sendTest = (email: string) => desk.post('/admin/mail/test', { email }).expect(200);
const lastMailBecomes = (email: string, row: Record<string, unknown>) =>
  eventually(async () => expect((await logOf(email))[0]).toMatchObject(row));

async function mailed() {
  const { email } = await apply(site, { marketingConsent: true });
  await lastMailBecomes(email, { state: 'sent' });
  return email;
}

describe.each(Object.entries(providerEvents))('%s', (provider, events) => {
  it('lists a hard bounce and a complaint, marks their mail, and ignores the rest', async () => {
    const [dead, angry, fine] = [await mailed(), await mailed(), await mailed()];
    const hard = events.hard(dead.toUpperCase());
    for (const event of [hard, hard, events.complaint(angry), events.other(fine), null, [7]])
      await postEvent(site, provider, event).expect(200);

    expect(await Promise.all([dead, angry, fine].map(listingsOf))).toEqual([['bounce'], ['complaint'], []]);
    expect(await logOf(dead)).toMatchObject([
      { feedback: 'bounced', listed: 'bounce', lastAnswer: '550 5.1.1 User unknown' },
    ]);
    expect(await logOf(angry)).toMatchObject([{ feedback: 'complained' }]);
    expect(await logOf(fine)).toMatchObject([{ feedback: null }]);
  });

  it('marks a mail that it gave up on, once, and goes on writing to the address', async () => {
    const email = await mailed();
    const event = events.gaveUp(email);
    await postEvent(site, provider, event).expect(200);
    await sendTest(email);
    await site.mailSettled();
    await postEvent(site, provider, event).expect(200);
    expect(await logOf(email)).toMatchObject([{ state: 'sent', feedback: null }, { feedback: 'bounced' }]);
    expect(await listingsOf(email)).toEqual([]);
  });

  it('stops the letters of someone who unsubscribes there', async () => {
    const { email } = await joinWaitlist(site, { marketingConsent: true });
    await postEvent(site, provider, events.unsubscribe(email)).expect(200);
    expect(await listingsOf(email)).toEqual(['unsubscribed']);
    expect(
      await site.sql('SELECT marketing_consent AS news FROM subscribers WHERE email = $1', [email]),
    ).toEqual([{ news: false }]);
  });
});

it.each<[string, (email: string) => unknown]>([
  ['mailgun', mailgun({ event: 'failed', severity: 'temporary', reason: 'generic' })],
  ['sendgrid', (email) => [{ event: 'deferred', email }]],
  ['resend', (email) => ({ type: 'email.delivery_delayed', data: { to: [email] } })],
  ['postmark', postmark('Bounce', 'AutoResponder')],
  ['postmark', (Recipient) => ({ RecordType: 'SubscriptionChange', Recipient, SuppressSending: false })],
  [
    'ses',
    (emailAddress) =>
      sns({
        notificationType: 'Bounce',
        bounce: { bounceType: 'Transient', bounceSubType: 'General', bouncedRecipients: [{ emailAddress }] },
      }),
  ],
])('a delay, an out-of-office reply or a return at %s counts against nothing', async (provider, event) => {
  await postEvent(site, provider, event(newEmail())).expect(200, { recorded: 0 });
});

it('a provider that gives up hours later is matched to the mail that it names, or took at that time', async () => {
  for (const provider of ['ses', 'postmark']) {
    const email = await mailed();
    const sentAt = new Date(Date.now() - 14 * 3_600_000);
    await site.sql('UPDATE outbox SET finished_at = $2 WHERE recipient = $1', [email, sentAt]);
    const mail = (await site.inbox.next(email)).headers.get('x-pm-metadata-mail');
    await sendTest(email);
    await site.mailSettled();
    const bounce = { bounceType: 'Transient', bouncedRecipients: [{ emailAddress: email, status: '4.4.7' }] };
    const event =
      provider === 'ses'
        ? sns({ notificationType: 'Bounce', bounce, mail: { timestamp: sentAt } })
        : { ...postmark('Bounce', 'SoftBounce')(email), Metadata: { mail } };
    await postEvent(site, provider, event).expect(200);
    expect(await logOf(email)).toMatchObject([{ feedback: null }, { feedback: 'bounced' }]);
  }
});

it.each<[string, (email: string) => unknown, string[]]>([
  [
    'resend',
    (email) => ({
      type: 'email.suppressed',
      data: { to: [email], suppressed: { type: 'OnAccountSuppressionList', message: 'It is on the list' } },
    }),
    ['bounce'],
  ],
  [
    'mailgun',
    mailgun({ event: 'failed', severity: 'permanent', reason: 'suppress-complaint' }),
    ['bounce', 'complaint'],
  ],
  [
    'sendgrid',
    (email) => [{ event: 'dropped', reason: 'Spam Reporting Address', email }],
    ['bounce', 'complaint'],
  ],
  [
    'ses',
    (emailAddress) =>
      sns({
        notificationType: 'Complaint',
        complaint: { complaintSubType: 'OnAccountSuppressionList', complainedRecipients: [{ emailAddress }] },
      }),
    ['bounce', 'complaint'],
  ],
  [
    'ses',
    (email) =>
      sns({ eventType: 'Reject', reject: { reason: 'Bad content' }, mail: { destination: [email] } }),
    [],
  ],
  ['postmark', postmark('Bounce', 'SMTPApiError'), []],
  ['postmark', postmark('Bounce', 'ManuallyDeactivated'), []],
  [
    'resend',
    (email) => ({ type: 'email.failed', data: { to: [email], failed: { reason: 'reached_daily_quota' } } }),
    [],
  ],
  ['mailgun', mailgun({ event: 'failed', severity: 'permanent', reason: 'espblock' }), []],
  [
    'mailgun',
    mailgun({ event: 'failed', severity: 'permanent', reason: 'suppress-unsubscribe' }),
    ['unsubscribed'],
  ],
  ['sendgrid', (email) => [{ event: 'dropped', reason: 'Unsubscribed Address', email }], ['unsubscribed']],
  ['sendgrid', (email) => [{ event: 'dropped', reason: 'Recipient List over Package Quota', email }], []],
])('a mail that %s accepts and then drops does not pass for delivered', async (provider, event, reasons) => {
  const email = await mailed();
  await postEvent(site, provider, event(email)).expect(200);
  expect(await logOf(email)).toMatchObject([{ feedback: 'bounced' }]);
  expect(await listingsOf(email)).toEqual(reasons);
});

it.each([
  ['hard', 'all of the last hour’s mail', ['bounced', 'bounced', null]],
  ['complaint', 'only the last mail', ['complained', null, null]],
] as const)('a report (%s) that names no mail counts against %s', async (what, _, feedback) => {
  const email = await mailed();
  await site.sql(`UPDATE outbox SET finished_at = now() - interval '2 hours' WHERE recipient = $1`, [email]);
  await site.post('/logo-email', { email }).expect(200);
  await sendTest(email);
  await site.mailSettled();
  await report(site, what, email);
  const marks = await site.sql<{ feedback: string | null }>(
    'SELECT feedback FROM outbox WHERE recipient = $1 ORDER BY finished_at DESC',
    [email],
  );
  expect(marks.map((mail) => mail.feedback)).toEqual(feedback);
});

describe('the webhook', () => {
  it('challenges a post without the secret, and records nothing', async () => {
    const email = await mailed();
    const post = () =>
      site.client().post('/webhooks/mail/postmark').send(providerEvents.postmark.hard(email));
    await post()
      .expect(401)
      .expect('WWW-Authenticate', /^Basic/);
    await post().auth(WEBHOOK_ENV.MAIL_WEBHOOK_SECRET, 'wrong').expect(401);
    expect(await listingsOf(email)).toEqual([]);
  });

  it('takes up to 1 MB, and refuses more, broken JSON and an unknown provider', async () => {
    await postEvent(site, 'sendgrid', [{ padding: 'x'.repeat(900_000) }]).expect(200);
    await postEvent(site, 'sendgrid', undefined).set('Content-Length', '2000000').expect(413);
    await postEvent(site, 'sendgrid', undefined).expect(400);
    await postEvent(site, 'pigeon', {}).expect(404);
  });

  it('shows an SNS subscription’s link at the desk until a notification comes, if it leads to SNS', async () => {
    const link = 'https://sns.us-west-2.amazonaws.com/?Action=ConfirmSubscription&Token=abc';
    const shown = async () => JSON.stringify(await desk.props('/admin'));
    const subscribe = (SubscribeURL: string) =>
      postEvent(site, 'ses', { Type: 'SubscriptionConfirmation', TopicArn: SNS_TOPIC, SubscribeURL }).expect(
        200,
      );
    await subscribe(`${site.url}/not-amazon`);
    expect(await shown()).not.toContain(SNS_TOPIC);
    await subscribe(link);
    expect(await shown()).toContain(link);
    await postEvent(site, 'ses', providerEvents.ses.other(newEmail())).expect(200);
    expect(await shown()).not.toContain(link);
  });
});

describe('a hard bounce', () => {
  it('stops even a reset until it is lifted, and a late copy of the report does not bring it back', async () => {
    const [{ email }, at] = [await createAccount(site), new Date()];
    await report(site, 'hard', email, at);
    await site.post('/auth/forgot-password', { email }).expect(200);
    await lastMailBecomes(email, { state: 'failed', attempts: 0, listed: 'bounce' });
    expect(site.inbox.all(email)).toEqual([]);

    const lift = `${(await personOf(site, email)).path}/listing-removal`;
    await desk.post(lift).expect(200);
    await desk.post(lift).expect(409);
    await report(site, 'hard', email, at);
    await desk.post(`/admin/mail/${String((await logOf(email))[0]?.id)}/retry`).expect(200);
    await site.inbox.next(email);
  });

  it('is lifted alone, also when the button is pressed again in an old tab', async () => {
    const email = await mailed();
    await postEvent(site, 'postmark', providerEvents.postmark.unsubscribe(email)).expect(200);
    await report(site, 'hard', email);
    const lift = `${(await personOf(site, email)).path}/listing-removal`;
    await desk.post(lift).expect(200);
    await desk.post(lift, { seen: 'bounce' }).expect(409);
    expect(await listingsOf(email)).toEqual(['unsubscribed']);
  });

  it('outlasts an erasure only as a keyed hash, and can be lifted from the mail log', async () => {
    const email = await mailed();
    await report(site, 'hard', email);
    await desk.post(`${(await personOf(site, email)).path}/erasure`).expect(200);
    expect(await tablesHolding(site, email)).toEqual([]);

    await sendTest(email);
    await lastMailBecomes(email, { state: 'failed' });
    expect(await listingsOf(email)).toEqual(['bounce']);
    await desk.post(`/admin/mail/${String((await logOf(email))[0]?.id)}/listing-removal`).expect(200);
    expect(await listingsOf(email)).toEqual([]);
  });
});

it('a complaint withdraws every consent, and stops nothing that the person asks for', async () => {
  const { email } = await joinWaitlist(site, { marketingConsent: true });
  await apply(site, { email, marketingConsent: true });
  await report(site, 'complaint', email);
  expect(
    await site.sql('SELECT FROM subscribers WHERE email = $1 AND NOT marketing_consent', [email]),
  ).toHaveLength(2);
  await site.post('/logo-email', { email }).expect(200);
  await site.inbox.next(email, /logo/i);
});

it('other modules hear what becomes of a mail, and can stop it as it leaves', async () => {
  const heard: string[] = [];
  site.app.get(MailEvents).on(['sent', 'failed', 'cancelled', 'bounced'], ['test'], (_, mails, event) => {
    return Promise.resolve(heard.push(...mails.map(({ recipient }) => `${recipient} ${event}`)));
  });
  const [good, dead, moot] = [newEmail(), newEmail(), newEmail()];
  site.inbox.misbehave.set(dead, { at: 'recipient', answer: 550, words: '5.1.1 No such user' });
  await Promise.all([sendTest(good), sendTest(dead)]);
  await site.mailSettled();
  await report(site, 'hard', good);
  site.app.get(LateProps).register('test', () => Promise.resolve(undefined));
  await sendTest(moot);
  await site.mailSettled();
  expect(heard.sort()).toEqual(
    [`${good} sent`, `${good} bounced`, `${dead} failed`, `${moot} cancelled`].sort(),
  );
  expect(await listingsOf(dead)).toEqual(['bounce']);
});
