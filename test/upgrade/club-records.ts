import sharp from 'sharp';
import supertest from 'supertest';
import { eventually } from '../support/eventually.js';
import { linkIn } from '../support/inbox.js';
import type { Client } from '../support/site.js';
import { GOOD_CARD } from '../support/stripe/pages.js';
import type { Release } from './release.js';
import { saveAccount } from './stripe-account.js';

const address = (name: string) => `${name}@example.org`;

const LISTED = ['cash', 'last', 'paused', 'quarterly', 'monthly', 'resting', 'leaving', 'refunded', 'erased'];
const LISTED_TOO = ['joiner', 'welcomed', 'asked', 'asked.late'];

/**
 * A club in business, from March 2 to March 20, 2031: March's shipment has left, and April's is approved.
 * It ends with the worker stopped, and a mail of each kind about memberships and cards waiting.
 */
export async function makeClubRecords(release: Release, operator: Client) {
  const { client, inbox, sql, clock, stripe } = release;
  const post = async (path: string, form: object = {}, from = operator) =>
    (await from.post(path).accept('json').send(form).expect(200)).body as { location: string };
  const untilNone = (query: string) =>
    eventually(async () => {
      if ((await sql(query)).length > 0) throw new Error(`Still some: ${query}`);
    }, 90_000);
  const idOf = async (query: string, name: string) =>
    (await sql<{ id: string }>(query, [address(name)]))[0]?.id ?? '';
  const mailed = async (name: string, subject: RegExp, path: string) =>
    linkIn(await inbox.next(address(name), subject), path);

  // An import, with one row that cannot be read
  const names = [...LISTED, ...LISTED_TOO];
  const list = ['Name,Email', ...names.map((name) => `Ana ${name},${address(name)}`), 'No Address,nowhere'];
  const upload = operator.post('/admin/imports').attach('file', Buffer.from(list.join('\n')), 'market.csv');
  const imported = ((await upload.accept('json').expect(200)).body as { location: string }).location;
  await untilNone(`SELECT FROM imports WHERE state <> 'draft'`);
  await post(imported, { start: true, consent: 'At the market' });
  await untilNone(`SELECT FROM imports WHERE state <> 'done'`);
  const people: Record<string, string> = {};
  for (const name of names)
    people[name] = `/admin/people/${await idOf('SELECT id FROM people WHERE email = $1', name)}`;
  const act = (name: string, action: string, form?: object) => post(`${people[name] ?? ''}/${action}`, form);

  // Partners and their stock
  async function addPartner(name: string, category: string) {
    const text = { blurb: `${name}, since 1999.`, address: '1200 SE Example St', howToUse: 'Show the code.' };
    return (await post('/admin/partners', { name, category, ...text })).location;
  }
  const partners = {
    noodles: await addPartner('Noodle Cart', 'carts'),
    bistro: await addPartner('Bistro Zoë', 'featured'),
    bakery: await addPartner('Corner Bakery', 'favorites'),
    closed: await addPartner('Shut Diner', 'favorites'),
  };
  const numbered = (line: (number: number) => string) =>
    Array.from({ length: 20 }, (_, index) => line(1001 + index)).join('\n');
  await post(`${partners.noodles}/cards`, { codes: numbered((n) => `NOODLE-${n}`), value: '12' });
  await post(`${partners.bistro}/cards`, {
    codes: `Code,PIN,Link\n${numbered((n) => `BISTRO-${n},0${n},https://bistro.example/card/${n}`)}`,
    value: '15',
    expires: '12/31/2032',
  });
  await post(`${partners.bakery}/club-codes`, { count: 20, value: '10' });
  await post(`${partners.closed}/cards`, { codes: 'SHUT-1001\nSHUT-1002', value: '12' });
  const [shut] = await sql<{ id: string }>('SELECT id FROM code_batches ORDER BY created_at DESC');
  await post(`/admin/batches/${shut?.id ?? ''}/withdrawal`);
  await post(`${partners.closed}/closure`);
  const photo = sharp({ create: { width: 800, height: 600, channels: 3, background: 'tomato' } }).jpeg();
  await operator
    .post(`${partners.noodles}/photo`)
    .attach('photo', await photo.toBuffer(), 'cart.jpg')
    .accept('json')
    .expect(200);
  const partnerIds = [partners.noodles, partners.bistro, partners.bakery].map((path) => path.slice(-36));

  // Members
  async function settle() {
    do {
      await stripe.webhooks.deliver();
      await untilNone('SELECT FROM stripe_tasks WHERE done_at IS NULL');
    } while (stripe.webhooks.pending.length > 0);
  }
  async function subscribe(name: string, plan: string) {
    await act(name, 'invitation');
    const { token } = await mailed(name, /invited/, '/membership/plans');
    const { location } = await post('/membership/checkout', { token, plan }, client());
    await supertest(stripe.url).post(new URL(location).pathname).type('form').send({ card: GOOD_CARD });
    await settle();
    const charge = stripe.test.charges.at(-1);
    if (!charge) throw new Error(`${name} was not charged`);
    return charge;
  }
  await act('cash', 'months', { months: 3, amount: '57', reason: 'Cash at the market' });
  await act('last', 'months', { months: 1, reason: 'A prize' });
  await act('erased', 'months', { months: 2, amount: '50', reason: 'Check 104' });
  await act('paused', 'months', { months: 3, amount: '57', reason: 'Cash' });
  await act('paused', 'months', { months: -1, reason: 'Miscounted' });
  await act('paused', 'pause');
  await subscribe('quarterly', 'quarterly');
  await subscribe('monthly', 'monthly');
  await subscribe('resting', 'semi-annual');
  await act('resting', 'pause');
  stripe.test.update((await subscribe('leaving', 'monthly')).invoice.subscription, {
    cancelAtPeriodEnd: true,
  });
  const refunded = await subscribe('refunded', 'quarterly');
  stripe.test.refund(refunded);
  stripe.test.cancel(refunded.invoice.subscription);
  await settle();
  await act('asked', 'invitation');
  const plans = await mailed('asked', /invited/, '/membership/plans');
  const membership = await mailed('quarterly', /^Welcome/, '/membership');

  // March's shipment. The SMTP server puts off one operator's notices of it.
  inbox.misbehave.set(address('warden'), { at: 'recipient', answer: 451 });
  await post('/admin/shipments/2031-03', { partners: partnerIds });
  clock.moveTo('2031-03-13T20:00Z');
  await untilNone('SELECT FROM shipments WHERE warned_at IS NULL');
  await post('/admin/shipments/2031-03/approval');
  clock.moveTo('2031-03-15T15:00:30Z');
  await untilNone('SELECT FROM shipments WHERE started_at IS NULL OR sending_since IS NOT NULL');
  const received = await inbox.next(address('cash'), /gift cards are here/);
  const [bistro, bakery, noodles] = [...received.text.matchAll(/\/cards\/card\?token=(\S+)/g)].map(
    ([, token = '']) => token,
  );
  await post('/cards/card/used', { token: bakery }, client());
  const given = await post('/cards/card/gift', { token: noodles }, client());
  const gift = /\/cards\/gift\?token=[\w.-]+/.exec((await client().get(given.location)).text)?.[0] ?? '';

  // After it
  clock.moveTo('2031-03-20T20:00Z');
  await act('joiner', 'months', { months: 3, amount: '57', reason: 'Cash, after the 15th' });
  await untilNone(`SELECT FROM outbox WHERE state = 'waiting' AND attempts = 0`);
  await act('erased', 'erasure');
  await post('/admin/shipments/2031-04', { partners: partnerIds });
  await post('/admin/shipments/2031-04/approval');
  await settle();

  await release.stopWorker();
  const packageOf = 'SELECT packages.id FROM packages JOIN people ON people.id = person_id WHERE email = $1';
  await post(`/admin/packages/${await idOf(packageOf, 'last')}/resend`);
  const card = await idOf(`SELECT id FROM cards WHERE package_id = (${packageOf})`, 'monthly');
  await post(`/admin/cards/${card}/replacement`, { partner: partnerIds[1] });
  await act('welcomed', 'months', { months: 2, amount: '50', reason: 'Cash' });
  await act('welcomed', 'pause');
  await act('asked.late', 'invitation');
  await act('asked', 'reminder');
  await post('/cards', { email: address('quarterly') }, client());
  await post('/membership', { email: address('leaving') }, client());
  await post('/my-data', { email: address('paused') }, client());

  return {
    now: clock.now().toISOString(),
    people,
    partners,
    imported,
    links: {
      plans: plans.token,
      membership: membership.token,
      wallet: linkIn(received, '/cards/wallet').path,
      cards: { bistro, bakery, noodles },
      gift,
    },
    stripe: saveAccount(stripe.test),
  };
}
