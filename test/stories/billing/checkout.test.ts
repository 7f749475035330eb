import { describe, expect, it } from '@jest/globals';
import { Settings } from '../../../src/config/settings.js';
import { examineStripe } from '../../../src/cli/doctor/stripe.js';
import { examineSettings } from '../../../src/cli/doctor/settings.js';
import { portlandInstant } from '../../../src/club/calendar.js';
import { dayInWords, firstPackageDay } from '../../../src/memberships/dates.js';
import { createAccount, signedInClient } from '../../support/accounts.js';
import { eventually } from '../../support/eventually.js';
import { linkIn } from '../../support/inbox.js';
import { membershipAt, monthsOf, waitingPerson } from '../../support/members.js';
import { usePayingClub } from '../../support/paying.js';
import { DECLINED_CARD, GOOD_CARD } from '../../support/stripe/pages.js';
import { LIVE_KEY, TEST_KEY } from '../../support/stripe/server.js';
import { WEBHOOK_SECRET, type Event } from '../../support/stripe/webhooks.js';
import { tablesHolding } from '../../support/waitlist.js';

const PORTAL_URL = 'https://billing.example.com/login';
const club = usePayingClub({ CUSTOMER_PORTAL_URL: PORTAL_URL });
const { site, desk, stripe } = club;

const atStripe = <Row extends { customer: { email: string | null } }>(
  rows: Row[],
  { email }: { email: string },
) => rows.filter(({ customer }) => customer.email === email);
const pathOf = (url = '') => url.replace(site.url, '');
const textAt = async (path: string) => (await site.client().get(path).expect(200)).text;
const welcomes = ({ email }: { email: string }) =>
  site.inbox.all(email).filter(({ subject }) => subject.startsWith('Welcome'));

describe('the plans page', () => {
  it('has the chosen plan selected, with its price, its renewal and the first package', async () => {
    const text = await textAt((await club.invited({ plan: 'semi-annual' })).plans.path);
    expect(text).toMatch(
      /checked="" value="semi-annual".*\$90\.00.*March 15, 2031.*September 2, 2031, at \$90\.00/s,
    );
    expect(text).toContain('Cancel or pause anytime');
  });

  it('promises today’s package until it leaves on the 15th, and then next month’s', () => {
    const firstAt = (time: string) => dayInWords(firstPackageDay(portlandInstant(time)));
    expect([firstAt('2031-03-15T07:59'), firstAt('2031-03-15T08:00')]).toEqual([
      'March 15, 2031',
      'April 15, 2031',
    ]);
  });

  it('is reached from the waitlist page and the account, by the invited alone', async () => {
    const person = await waitingPerson(site);
    const client = await signedInClient(site, await createAccount(site, { email: person.email }));
    expect((await client.get('/membership/plans')).text).toContain('No place is open for you yet');
    await client
      .post('/membership/checkout')
      .type('form')
      .send({ plan: 'monthly' })
      .expect('Location', /^\/membership\/plans/);
    expect(await textAt(person.entry.path)).not.toContain('/membership/plans');

    // As the release left those whom it invited.
    await site.sql(`UPDATE subscribers SET status = 'invited', invited_at = now() WHERE email = $1`, [
      person.email,
    ]);
    const [link = ''] = /\/membership\/plans\?token=[\w.-]+/.exec(await textAt(person.entry.path)) ?? [];
    expect(await textAt(link)).toContain('Continue to payment');
    expect((await client.get('/account')).text).toContain('href="/membership/plans"');
    expect((await client.get('/membership/plans')).text).toContain('Continue to payment');
  });
});

describe('one subscription for each person', () => {
  it('holds for many clicks at once, on different plans', async () => {
    const person = await club.invited();
    const urls = await Promise.all(
      ['monthly', 'quarterly', 'monthly', 'semi-annual', 'quarterly'].map((plan) =>
        club.checkout(person, plan),
      ),
    );
    for (const url of urls) await club.postAtStripe(url, { card: GOOD_CARD });
    expect(atStripe(stripe.test.subscriptions, person)).toHaveLength(1);
    expect(stripe.test.customers.filter(({ email }) => email === person.email)).toHaveLength(1);
  });

  it('holds for an old tab, before any webhook has come', async () => {
    const person = await club.invited();
    const url = await club.checkout(person);
    expect(await club.checkout(person)).toBe(url);
    await club.postAtStripe(url, { card: GOOD_CARD }).expect(303);
    expect(await textAt(await club.checkout(person, 'monthly'))).toContain('You have already subscribed');
    expect(atStripe(stripe.test.sessions, person)).toHaveLength(1);
  });

  it('lets someone whose card was declined try again', async () => {
    const person = await club.invited();
    await club.postAtStripe(await club.checkout(person), { card: DECLINED_CARD }).expect(200);
    await club.settle();
    expect((await membershipAt(desk, person)).standing).toBe('invited');
    await club.postAtStripe(await club.checkout(person, 'monthly'), { card: GOOD_CARD }).expect(303);
    await club.settle();
    expect(await monthsOf(desk, person)).toBe(1);
  });
});

describe('the return page', () => {
  it('says what Stripe says, with no webhook, and the welcome goes once when that comes', async () => {
    const person = await club.invited();
    const url = await club.checkout(person);
    const back = pathOf(atStripe(stripe.test.sessions, person)[0]?.successUrl);
    expect(await textAt(back)).toContain('No payment was made');

    await club.postAtStripe(url, { card: GOOD_CARD }).expect(303);
    stripe.misbehave = () => 429;
    expect(await textAt(back)).toContain('We can’t confirm your payment yet');
    stripe.misbehave = (route) => (route === 'GET /invoices' ? 429 : undefined);
    expect(await textAt(back)).toContain('We are still setting up your membership');
    stripe.misbehave = undefined;
    await club.worked();
    expect((await site.client().get(back).redirects(1)).text).toMatch(
      /You’re a member.*\$57 every 3 months.*June 2, 2031/s,
    );

    await club.settle();
    await site.mailSettled();
    expect([await monthsOf(desk, person), welcomes(person).length]).toEqual([3, 1]);
  });
});

describe('the webhook', () => {
  const event = (changes: Partial<Event> = {}): Event => ({
    ...{
      id: 'evt_refused',
      object: 'event',
      api_version: '2020-08-27',
      type: 'invoice.paid',
      livemode: false,
    },
    data: { object: { object: 'invoice', id: 'in_unknown', customer_email: 'private@example.com' } },
    ...changes,
  });

  it('refuses what is unsigned, forged, stale or of the other mode, and stores nothing', async () => {
    await site.post('/webhooks/stripe', event()).expect(400);
    expect([
      await stripe.webhooks.send(event(), { secret: 'whsec_another' }),
      await stripe.webhooks.send(event(), { secondsAgo: 301 }),
      await stripe.webhooks.send(event({ livemode: true })),
    ]).toEqual([400, 400, 400]);
    expect(await site.sql(`SELECT FROM stripe_tasks WHERE id = 'evt_refused'`)).toEqual([]);
  });

  it('answers while Stripe’s API is down, and keeps the type and ids once', async () => {
    stripe.misbehave = () => 429;
    for (let sent = 0; sent < 2; sent++)
      expect(await stripe.webhooks.send(event({ id: 'evt_kept' }))).toBe(200);
    const rows = await site.sql(`SELECT * FROM stripe_tasks WHERE id = 'evt_kept'`);
    expect(rows).toMatchObject([{ type: 'invoice.paid', object_id: 'in_unknown', done_at: null }]);
    expect(JSON.stringify(rows)).not.toContain('private');
    stripe.misbehave = undefined;
    await club.worked();
  });
});

describe('Customer Portal', () => {
  const portalOf = ({ headers }: { headers: Record<string, string> }) =>
    stripe.test.portalSessions.find(({ id }) => headers.location === `${stripe.url}/portal/${id}`);

  it('is a member’s own when they are signed in or have a fresh link, and the set address for all others', async () => {
    const member = await club.subscriber();
    const client = await signedInClient(site, await createAccount(site, { email: member.email }));
    expect((await client.get('/')).text).toContain('href="/customer-portal"');
    expect(portalOf(await client.get('/customer-portal'))).toMatchObject({
      customer: member.customer,
      configuration: { prorates: false },
    });

    await site.client().get(`/membership/portal?token=${member.page.token}`).expect(410);
    await site.post('/membership', { email: member.email }).expect(200);
    const fresh = linkIn(await site.inbox.next(member.email, /^Your membership at/), '/membership/portal');
    expect(Number(fresh.token.split('.')[2]) - Date.now() / 1000).toBeLessThanOrEqual(3600);
    expect(portalOf(await site.client().get(fresh.path))?.customer).toBe(member.customer);

    await site.client().get('/customer-portal').expect('Location', PORTAL_URL);
    await desk.get('/customer-portal').expect('Location', PORTAL_URL);
    stripe.misbehave = () => 429;
    expect((await client.get('/customer-portal').expect(503)).text).toContain('The portal is not answering');
  });
});

describe('with Stripe in trouble', () => {
  it.each([429, 500, 'hang'] as const)('(%s) the button to pay says so, and the rest works', async (how) => {
    const [person, member] = [await club.invited(), await club.subscriber()];
    stripe.misbehave = () => how;
    const paying = site
      .post('/membership/checkout', { token: person.plans.token })
      .then((response) => response);
    for (const path of ['/', person.plans.path, member.page.path]) await textAt(path);
    await desk.get('/admin').expect(200);
    await desk.post(`${member.path}/months`, { months: 1, reason: 'Gift' }).expect(200);
    const { status, text } = await paying;
    expect([status, text]).toEqual([503, expect.stringContaining('Nothing was charged')]);
  });

  it('a lost answer makes nothing twice', async () => {
    const person = await club.invited();
    const lost = new Set<string>();
    stripe.misbehave = (route) => {
      if (!route.startsWith('POST') || lost.has(route)) return undefined;
      lost.add(route);
      return 'lose-answer';
    };
    await club.checkout(person);
    expect([lost.size, atStripe(stripe.test.sessions, person).length]).toEqual([2, 1]);
  });
});

describe('doctor', () => {
  const examine = async (changes: Record<string, string> = {}) =>
    (await examineStripe(new Settings({ ...site.environment, ...changes })))
      .map(({ verdict, text }) => `${verdict} ${text}`)
      .join('\n');

  it('checks the key, and that test and live are not mixed', async () => {
    stripe.test.webhookUrls.push(stripe.webhooks.url);
    expect(await examine()).toBe(
      'ok Stripe accepts the key, in test mode.\nok Stripe has a test webhook for this site.',
    );
    expect(await examine({ STRIPE_SECRET_KEY: LIVE_KEY })).toMatch(/FAULT Stripe has no live webhook/);
    expect(await examine({ CUSTOMER_PORTAL_URL: 'https://billing.stripe.com/p/login/abc' })).toMatch(
      /FAULT CUSTOMER_PORTAL_URL/,
    );
    expect(await examine({ STRIPE_SECRET_KEY: 'sk_test_wrong' })).toMatch(
      /^FAULT Stripe refuses the key \(\w+ 401\)\.$/,
    );
  });

  it('drops the key when the origin that it was meant for is refused', async () => {
    const { settings } = await examineSettings({ ...site.environment, NODE_ENV: 'production' });
    expect(settings.stripe).toBeUndefined();
  });

  it.each([
    [{ STRIPE_SECRET_KEY: 'pk_test_publishable' }, /STRIPE_SECRET_KEY is not valid/],
    [{ STRIPE_WEBHOOK_SECRET: TEST_KEY }, /STRIPE_WEBHOOK_SECRET is not valid/],
    [{ NODE_ENV: 'production' }, /STRIPE_API_URL is set/],
  ])('and the start both refuse %j', (changes, fault) => {
    expect(() => new Settings({ ...site.environment, ...changes })).toThrow(fault);
  });
});

it('no key reaches a log, a page or a table, even when Stripe quotes it', async () => {
  const person = await club.invited();
  await site.restart({ STRIPE_SECRET_KEY: `${TEST_KEY}Revoked` });
  await desk.post('/admin/payments/reconciliation').expect(200);
  const { text } = await site
    .client()
    .post('/membership/checkout')
    .type('form')
    .send({ token: person.plans.token })
    .expect(503);
  const payments = await eventually(async () => {
    await site.sql(`UPDATE stripe_tasks SET due_at = now(); UPDATE work_requests SET due_at = now()`);
    const page = await desk.get('/admin');
    expect(page.text).toContain('StripeAuthenticationError 401');
    return page.text;
  });
  expect(site.logs.join()).toContain('StripeAuthenticationError 401');
  for (const secret of [TEST_KEY, WEBHOOK_SECRET]) {
    expect([text, payments, ...site.logs].join()).not.toContain(secret);
    expect(await tablesHolding(site, secret)).toEqual([]);
  }
});
