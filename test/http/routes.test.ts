import { randomUUID } from 'node:crypto';
import { describe, expect, it } from '@jest/globals';
import { createAccount, signedInClient } from '../support/accounts.js';
import { addCounter, cartWithCards } from '../support/counter.js';
import { useDesk } from '../support/desk.js';
import { addPartner } from '../support/partners.js';
import { routesOf, type Route } from '../support/routes.js';
import { useSite, type Client } from '../support/site.js';

const site = useSite();
const desk = useDesk(site);

/** Every route, by who may use it. A new one fails the test until it is listed here. */
const expected = {
  anyone: `
    GET /  GET /share  GET /faq  GET /privacy-policy  GET /terms-of-service  GET /customer-portal
    GET /partners  GET /partners/:id/photo/:file
    GET /cards  POST /cards  GET /cards/wallet  GET /cards/card  GET /cards/gift
    POST /cards/card/note
    POST /cards/card/used  POST /cards/card/unused  POST /cards/card/gift  POST /cards/card/gift-withdrawal
    GET /gift  POST /gift  GET /gift/order  GET /gift/purchase  POST /gift/purchase/address  GET /gift/certificate
    GET /gift/acceptance  POST /gift/acceptance
    GET /counter/invitation  POST /counter/invitation
    GET /robots.txt  GET /sitemap.xml  GET /health/live  GET /health/ready  GET /metrics
    POST /webhooks/mail/:provider
    GET /logo-email  POST /logo-email  GET /applications  POST /applications
    GET /waitlist  POST /waitlist  GET /waitlist/confirmation  POST /waitlist/confirmation
    GET /waitlist/entry  POST /waitlist/entry  GET /waitlist/entry/data  POST /waitlist/entry/erasure
    GET /waitlist/unsubscribe  POST /waitlist/unsubscribe
    GET /auth  GET /auth/session  GET /auth/sign-in  POST /auth/sign-in  POST /auth/sign-out
    GET /auth/sign-up  POST /auth/sign-up  GET /auth/confirmation  POST /auth/confirmation
    GET /auth/resend-confirmation  POST /auth/resend-confirmation
    GET /auth/forgot-password  POST /auth/forgot-password  GET /auth/reset-password  POST /auth/reset-password
    GET /auth/second-factor  POST /auth/second-factor  GET /auth/first-operator  POST /auth/first-operator
    GET /account/email-confirmation  POST /account/email-confirmation
    POST /webhooks/stripe  GET /membership  POST /membership  GET /membership/link  GET /membership/portal
    POST /membership/pause  POST /membership/resumption  POST /membership/renewal  POST /membership/reason  GET /membership/card
    POST /membership/skip  POST /membership/unskip  POST /membership/pause-end  GET /membership/billing
    GET /membership/plans  POST /membership/checkout  GET /membership/subscribed  GET /membership/welcome
    POST /membership/next-place  GET /membership/back-in-line
    GET /my-data  POST /my-data  GET /my-data/choices  GET /my-data/download  POST /my-data/erasure`,
  counters: `
    GET /counter  GET /counter/statement  GET /counter/card  POST /counter/card
    POST /counter/redemptions  GET /counter/redemptions/:id  POST /counter/redemptions/:id/undo`,
  members: `
    GET /account  POST /account/waitlist  POST /account/browsers/sign-out
    POST /account/waitlist/choices  POST /account/waitlist/erasure
    GET /account/cards
    GET /account/password  POST /account/password  GET /account/email  POST /account/email
    POST /account/email/cancellation
    GET /account/authenticator  POST /account/authenticator
    GET /account/authenticator/removal  POST /account/authenticator/removal
    GET /account/recovery-codes  POST /account/recovery-codes  GET /account/deletion  POST /account/deletion
    GET /account/download  POST /account/download  GET /account/erasure  POST /account/erasure`,
  operators: `
    GET /admin  GET /admin/activity
    GET /admin/people  GET /admin/people.csv  GET /admin/people/:id  POST /admin/people/:id/notes
    POST /admin/people/:id/address  POST /admin/people/:id/erasure
    POST /admin/people/:id/months  POST /admin/people/:id/invitation  POST /admin/people/:id/reminder
    POST /admin/people/:id/pause  POST /admin/people/:id/resumption
    POST /admin/people/:id/skip  POST /admin/people/:id/unskip  POST /admin/people/:id/pause-end
    GET /admin/memberships  POST /admin/memberships/reminders
    POST /admin/setup/offer-kept  POST /admin/setup/stripe-declined
    GET /admin/gifts  POST /admin/gifts  GET /admin/gifts/new  POST /admin/gifts/sale  POST /admin/gifts/sale/stop
    GET /admin/gifts/:id  GET /admin/gifts/:id/certificate  POST /admin/gifts/:id/address  POST /admin/gifts/:id/withdrawal
    POST /admin/gifts/:id/settlement  POST /admin/gifts/:id/acceptance
    GET /admin/enrollment  POST /admin/enrollment  POST /admin/enrollment/deadline
    GET /admin/restore  POST /admin/restore/receipts  POST /admin/restore/steps/:step/:choice
    POST /admin/restore/snapshot  POST /admin/restore/downtime
    POST /admin/restore/release  POST /admin/restore/planned-move  POST /admin/set-asides/:id/settlement
    GET /admin/books  GET /admin/books/lines  GET /admin/books.csv  GET /admin/books/lines.csv  POST /admin/books/openings
    GET /admin/payments  POST /admin/payments/reconciliation  POST /admin/payments/:id/settlement
    GET /admin/payments/prices/:id  POST /admin/payments/prices/:id
    GET /admin/plans/:plan/older-prices  POST /admin/plans/:plan/price-notice  POST /admin/plans/:plan/price-notice/withdrawal
    GET /admin/applications  GET /admin/applications.csv  GET /admin/applications/:id
    GET /admin/applications/:id/approval  POST /admin/applications/:id/approval
    GET /admin/applications/:id/decline  POST /admin/applications/:id/decline
    POST /admin/applications/:id/notes  POST /admin/applications/:id/release
    POST /admin/applications/:id/consent-withdrawal  POST /admin/applications/:id/erasure
    POST /admin/applications/:id/partner  GET /admin/partners  POST /admin/partners  GET /admin/partners/new
    GET /admin/partners/:id  POST /admin/partners/:id  GET /admin/partners/:id/edit  GET /admin/partners/:id/statement
    POST /admin/partners/:id/publication  POST /admin/partners/:id/publication/removal
    POST /admin/partners/:id/pause  POST /admin/partners/:id/resumption
    POST /admin/partners/:id/closure  POST /admin/partners/:id/reopening  POST /admin/partners/:id/deletion
    POST /admin/partners/:id/photo  POST /admin/partners/:id/photo/removal
    GET /admin/partners/:id/cards  POST /admin/partners/:id/cards  POST /admin/partners/:id/cards/preview
    POST /admin/partners/:id/cards/confirmation  POST /admin/partners/:id/cards/search
    POST /admin/partners/:id/club-codes
    GET /admin/books/members  GET /admin/costs  POST /admin/partners/:id/costs  POST /admin/batches/:id/cost
    POST /admin/partners/:id/payouts  POST /admin/payouts/:id/reversal
    POST /admin/partners/:id/sheet-retirement
    GET /admin/partners/:id/counter  POST /admin/partners/:id/counter-invitation  POST /admin/counters/:id/removal
    POST /admin/partners/:id/redemptions  POST /admin/redemptions/:id/undo
    GET /admin/batches/:id  POST /admin/batches/:id/sheet  POST /admin/batches/:id/withdrawal
    GET /admin/codes/:id  POST /admin/codes/:id/look  POST /admin/codes/:id/withdrawal
    GET /admin/shipments  GET /admin/shipments/:month  POST /admin/shipments/:month  GET /admin/shipments/:month/preview
    POST /admin/shipments/:month/approval  POST /admin/shipments/:month/approval-withdrawal
    POST /admin/shipments/:month/dispatch  POST /admin/packages/:id/resend  POST /admin/people/:id/undelivered/:month
    GET /admin/cards/:id/replacement  POST /admin/cards/:id/replacement
    GET /admin/partners/:id/replacement  POST /admin/partners/:id/replacement
    GET /admin/waitlist  GET /admin/waitlist.csv  POST /admin/waitlist/:id/erasure
    GET /admin/waitlist/new  POST /admin/waitlist  GET /admin/sources  GET /admin/sources/flyer
    GET /admin/imports  POST /admin/imports  GET /admin/imports/:id  POST /admin/imports/:id
    GET /admin/imports/:id/progress  GET /admin/imports/:id/faults.csv
    POST /admin/imports/:id/discard  POST /admin/imports/:id/undo
    GET /admin/imports/members  POST /admin/imports/members  POST /admin/imports/members/letter
    POST /admin/imports/:id/as-members  GET /admin/imports/:id/members  POST /admin/imports/:id/months
    POST /admin/imports/:id/move  GET /admin/memberships.csv
    POST /admin/imports/stripe  GET /admin/imports/stripe/:id  GET /admin/imports/stripe/:id/progress
    POST /admin/imports/stripe/:id/stop
    GET /admin/letters  GET /admin/letters/new  GET /admin/letters/:id  POST /admin/letters/:id
    GET /admin/letters/:id/draft  GET /admin/letters/:id/preview  GET /admin/letters/:id/progress
    POST /admin/letters/:id/test  POST /admin/letters/:id/dispatch  POST /admin/letters/:id/stop
    GET /admin/letters/:id/new  POST /admin/letters/:id/schedule  POST /admin/letters/:id/schedule-cancellation
    POST /admin/letters/:id/erasure
    GET /admin/members  GET /admin/members/:id  POST /admin/members/:id/reset-link
    POST /admin/members/:id/sign-out  POST /admin/members/:id/second-factor-removal  POST /admin/members/:id/erasure
    GET /admin/plans  POST /admin/plans  GET /admin/plans/:id  POST /admin/plans/:id  POST /admin/plans/:id/move
    POST /admin/plans/:id/flag  POST /admin/plans/:id/retirement  POST /admin/plans/:id/return
    GET /admin/site  GET /admin/site/:part  POST /admin/site/:part  GET /admin/site/:part/new
    GET /admin/site/:part/:slug  POST /admin/site/:part/:slug  POST /admin/club  POST /admin/faq
    POST /admin/site/:part/:slug/original  POST /admin/site/:part/:slug/original-picture
    POST /admin/site/:part/:slug/earlier  POST /admin/site/:part/:slug/later  POST /admin/site/:part/:slug/removal
    POST /admin/site/:part/:slug/return  POST /admin/site/:part/:slug/deletion  POST /admin/site/:part/:slug/dating
    GET /admin/operators  POST /admin/operators  POST /admin/operators/:id/removal
    POST /admin/operators/second-factor-rule  POST /admin/operators/second-factor-rule/removal
    GET /admin/mail  POST /admin/mail/retry  POST /admin/mail/release
    POST /admin/mail/:id/listing-removal  POST /admin/people/:id/listing-removal  POST /admin/mail/sns-dismissal
    POST /admin/mail/:id/retry  POST /admin/mail/:id/cancellation
    GET /admin/mail/templates  GET /admin/mail/templates/preview  GET /admin/mail/test  POST /admin/mail/test`,
};

const nameOf = ({ method, path }: Route) => `${method.toUpperCase()} ${path}`;
const call = (client: Client, { method, path }: Route) => client[method](path.replace(':id', randomUUID()));
const signedIn = async (role: 'member' | 'operator') =>
  signedInClient(site, await createAccount(site, { role }));

it('each route opens to those that it is listed for, and to no others', async () => {
  const found = {
    anyone: [] as string[],
    counters: [] as string[],
    members: [] as string[],
    operators: [] as string[],
  };
  const operator = await signedIn('operator');
  let member = await signedIn('member');
  const counter = await addCounter(site, desk, await addPartner(site));
  const removed = await addCounter(site, desk, await addPartner(site));
  await desk.post(`/admin/counters/${removed.id}/removal`).expect(200);

  for (const route of routesOf(site)) {
    const status = async (client: Client) => (await call(client, route).accept('json')).status;
    if ((await status(site.client())) !== 401) {
      found.anyone.push(nameOf(route));
    } else if ((await status(counter.client)) !== 401) {
      for (const other of [removed.client, member, operator]) expect(await status(other)).toBe(401);
      found.counters.push(nameOf(route));
    } else if ((await status(member)) === 403) {
      expect([401, 403]).not.toContain(await status(operator));
      found.operators.push(nameOf(route));
    } else {
      found.members.push(nameOf(route));
      if (route.method === 'post') member = await signedIn('member');
    }
  }
  for (const who of ['anyone', 'counters', 'members', 'operators'] as const) {
    expect(found[who].sort()).toEqual(expected[who].match(/\w+ \/\S*/g)?.sort());
  }
});

it('a card and its redemptions open to its own partner’s counter, and to no other', async () => {
  const cart = await cartWithCards(site, desk, 1);
  const [{ id, code }] = cart.cards;
  const [own, removed] = [await addCounter(site, desk, cart), await addCounter(site, desk, cart)];
  const another = await addCounter(site, desk, await addPartner(site));
  await desk.post(`/admin/counters/${removed.id}/removal`).expect(200);
  const taken = await own.takeOk(code, '1');

  const requests = {
    scan: (client: Client) => client.get(`/counter/card?id=${id}`),
    type: (client: Client) => client.post('/counter/card').send({ code }),
    'take by code': (client: Client) => client.post('/counter/redemptions').send({ code, amount: 1 }),
    'take by id': (client: Client) => client.post('/counter/redemptions').send({ card: id, amount: 1 }),
    see: (client: Client) => client.get(taken),
    undo: (client: Client) => client.post(`${taken}/undo`),
  };
  const statuses: Record<string, number[]> = {};
  for (const [name, request] of Object.entries(requests)) {
    const row = (statuses[name] = [] as number[]);
    for (const { client } of [another, removed, own]) row.push((await request(client).accept('json')).status);
  }
  expect(statuses).toEqual({
    // Another partner's counter, a removed one, and the partner's own.
    scan: [422, 401, 200],
    type: [422, 401, 200],
    'take by code': [422, 401, 200],
    'take by id': [422, 401, 200],
    see: [404, 401, 200],
    undo: [404, 401, 200],
  });
});

it('every post from another site is refused, but for one-click unsubscribing and webhooks', async () => {
  const operator = await signedIn('operator');
  const through = [];
  for (const route of routesOf(site).filter(({ method }) => method === 'post')) {
    if ((await call(operator, route).set('Sec-Fetch-Site', 'cross-site')).status !== 403)
      through.push(route.path);
  }
  expect(through.filter((path) => !path.startsWith('/webhooks/'))).toEqual(['/waitlist/unsubscribe']);
  await operator
    .put('/admin/queues/api/queues/mail/retry/failed')
    .set('Sec-Fetch-Site', 'cross-site')
    .expect(403);
});

it('every answer carries the Content-Security-Policy, and no private one may be stored', async () => {
  const operator = await signedIn('operator');
  for (const route of routesOf(site).filter(({ method }) => method === 'get')) {
    const { headers } = await call(operator, route);
    expect([route.path, headers['content-security-policy']]).toEqual([
      route.path,
      expect.stringMatching(/^default-src '(self|none)'/),
    ]);
    if (!/\.(txt|xml)$/.test(route.path))
      expect([route.path, headers['cache-control']]).toEqual([route.path, 'no-store']);
  }
});

describe('the desk and its queue dashboard', () => {
  async function paths(operator: Client) {
    const { text } = await operator.get('/admin/queues').expect(200);
    const script = /src="(static\/js\/main[^"]+)"/.exec(text)?.[1] ?? 'no script found';
    const board = ['', '/queue/mail', '/api/queues', '/api/queues/mail/workers', `/${script}`];
    return ['/admin', '/admin/mail', '/admin/waitlist.csv', ...board.map((path) => `/admin/queues${path}`)];
  }

  it('give visitors and members nothing, however the path is spelled', async () => {
    const [operator, member] = [await signedIn('operator'), await signedIn('member')];
    for (const path of await paths(operator)) {
      await operator.get(path).expect(200);
      for (const spelling of [
        path,
        `${path}/`,
        path.replace(/admin(\/queues)?/, (start) => start.toUpperCase()),
      ]) {
        await site.client().get(spelling).expect(303).expect('Location', '/auth');
        await member.get(spelling).expect(403);
        await member.head(spelling).expect(403);
      }
      for (const spelling of [
        `/${path}`,
        path.replace('admin', '%61dmin'),
        path.replace('admin', 'admin;x'),
      ]) {
        await member.get(spelling).expect(404);
      }
    }
    await member.put('/admin/queues/api/queues/mail/retry/failed').expect(403);
    await site.client().put('/admin/queues/api/queues/mail/retry/failed').accept('json').expect(401);
  });

  it('close at once to an operator who is removed', async () => {
    const account = await createAccount(site, { role: 'operator' });
    const [removed, other] = [await signedInClient(site, account), await signedIn('operator')];
    const all = await paths(removed);
    await other.post(`/admin/operators/${account.id}/removal`).expect(303);
    for (const path of all) await removed.get(path).expect(403);
  });
});
