import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { createAccount } from './accounts.js';
import { addCounter, cartWithCards, invitePhone } from './counter.js';
import { apply, failedMail } from './desk.js';
import { cashGift, deliveryTo, confirmationTo } from './gifts.js';
import { bring, preview, reaches } from './imports.js';
import { previewMembers } from './moves.js';
import { cashMember, type Desk } from './members.js';
import { addCodes, addPartner } from './partners.js';
import type { Route } from './routes.js';
import { newEmail } from './samples.js';
import { addMember, cardsIn, PACKAGE, pick, sendNow, stockedPartners, thisShipment } from './shipments.js';
import type { Site } from './site.js';
import { askToJoin, joinWaitlist } from './waitlist.js';

/** What a route acts on: a value for each `:name` in its path, and any fields that must be real too. */
export type Subject = Record<string, string>;

/** Gives a function that makes a real subject for a route, and the phone that those under `/counter` belong to. */
export async function subjectsAt(site: Site, desk: Desk) {
  const month = thisShipment(site).slice(-7);
  const partners = await stockedPartners(site, 200, 200, 200);
  const stocked = partners[0]?.id ?? '';
  await pick(desk, thisShipment(site), partners);

  async function row(sql: string, ...values: unknown[]) {
    const [found] = await site.sql<Subject>(sql, values);
    if (!found) throw new Error(`No row for ${sql}`);
    return found;
  }
  const idAt = (path: string) => ({ id: path.slice(-36) });

  async function partner() {
    const { id } = await addPartner(site);
    await addCodes(site, id, 2);
    return id;
  }

  async function clubMadeBatch() {
    const { id, path } = await addPartner(site);
    await desk.post(`${path}/club-codes`, { count: '2', value: '12' }).expect(200);
    return row('SELECT id FROM code_batches WHERE partner_id = $1', id);
  }

  async function photo() {
    const { id, path } = await addPartner(site);
    const picture = sharp({ create: { width: 1200, height: 800, channels: 3, background: 'red' } });
    await desk.upload(`${path}/photo`, 'photo', await picture.jpeg().toBuffer()).expect(303);
    return row('SELECT partner_id AS id, file FROM partner_photos WHERE partner_id = $1', id);
  }

  async function sentPackage() {
    const member = await addMember(site);
    await sendNow(site, desk);
    await site.mailSettled(); // Each operator's notices leave first, and a test may have made hundreds of operators.
    const mail = await site.inbox.next(member.email, PACKAGE);
    const { id = '' } = await row('SELECT id FROM packages WHERE person_id = $1', member.id);
    return { id, mail };
  }

  async function draftImport() {
    const path = await preview(desk, `Email\n${newEmail()}\n`);
    return idAt((await reaches(desk, path, 'draft')).path);
  }

  async function draftOfMembers() {
    const email = newEmail();
    return { ...idAt(await previewMembers(desk, `Email,Months left\n${email},2\n`)), email };
  }

  async function letter() {
    const path = `/admin/letters/${randomUUID()}`;
    await desk.post(path, { audience: 'news', subject: 'Pie', body: 'Pie' }).expect(200);
    return idAt(path);
  }

  // One partner for all, so that one phone can ask for any of these.
  const cart = await cartWithCards(site, desk, 1, { value: '500' });
  const [card] = cart.cards;
  const counter = await addCounter(site, desk, cart);
  const redemption = async () => idAt(await counter.takeOk(card.code, '0.01'));

  const paymentReview = () =>
    row(
      `INSERT INTO payment_reviews (source, problem, customer_id, stripe_id, cents, livemode)
       VALUES ($1, 'unknown-price', 'cus_1', 'in_1', 1200, false) RETURNING id`,
      randomUUID(),
    );

  /** By the start of the route's path. The first that fits is used. */
  const makers: Record<string, () => Subject | Promise<Subject>> = {
    '/waitlist/confirmation': async () => ({ token: (await askToJoin(site)).confirmation.token }),
    '/waitlist/entry': async () => ({ token: (await joinWaitlist(site)).entry.token }),
    '/membership': async () => ({ token: (await cashMember(site, desk)).page.token }),
    '/cards/card': async () => ({ token: cardsIn((await sentPackage()).mail)[0]?.token ?? '' }),
    '/gift/acceptance': async () => ({ token: (await deliveryTo(site, (await cashGift(desk)).email)).token }),
    '/gift/purchase': async () => ({
      token: (await confirmationTo(site, (await cashGift(desk)).buyerEmail)).token,
    }),
    '/admin/gifts/:id': async () => ({ id: (await cashGift(desk)).id }),
    '/counter/invitation': async () => ({ token: (await invitePhone(site, desk, cart)).token }),
    '/counter/redemptions/:id': redemption,
    '/counter': () => ({ id: card.id, code: card.code, amount: '0.01' }),
    '/admin/counters/:id': async () => ({ id: (await invitePhone(site, desk, cart)).id }),
    '/admin/redemptions/:id': redemption,
    '/partners/:id/photo': photo,
    '/webhooks/mail/:provider': () => ({ provider: 'postmark' }),
    '/admin/applications/:id': async () => ({ id: (await apply(site)).id }),
    '/admin/waitlist/:id': async () =>
      row('SELECT id FROM subscribers WHERE email = $1', (await askToJoin(site)).email),
    '/admin/people/:id/undelivered': async () => ({ id: (await addMember(site)).id, month }),
    '/admin/people/:id': async () => ({ id: (await addMember(site)).id }),
    '/admin/members/:id': async () => ({ id: (await createAccount(site)).id }),
    '/admin/operators/:id': async () => ({ id: (await createAccount(site, { role: 'operator' })).id }),
    '/admin/plans/:id': () => ({ id: 'monthly' }),
    '/admin/payments/prices/:id': () =>
      row(
        `INSERT INTO stripe_prices (stripe_id, livemode, currency, amount, interval, interval_count)
         VALUES ($1, false, 'usd', 1200, 'month', 1) RETURNING id`,
        `price_${randomUUID()}`,
      ),
    '/admin/payments/:id': paymentReview,
    '/admin/plans/:plan': () => ({ plan: 'monthly' }),
    '/admin/partners/:id/replacement': async () => ({ id: await partner(), partner: stocked }),
    '/admin/partners/:id/costs': async () =>
      row('SELECT partner_id AS id, id AS batches FROM code_batches WHERE partner_id = $1', await partner()),
    '/admin/payouts/:id': async () =>
      row(
        `INSERT INTO payouts (partner_id, cents, note, at) VALUES ($1, 100, '', now()) RETURNING id`,
        await partner(),
      ),
    '/admin/partners/:id': async () => ({ id: await partner() }),
    '/admin/batches/:id': clubMadeBatch,
    '/admin/codes/:id': async () => row('SELECT id FROM card_codes WHERE partner_id = $1', await partner()),
    '/admin/set-asides/:id': async () =>
      row(
        `INSERT INTO set_asides (partner_id, cause, at) VALUES ($1, 'restore', now()) RETURNING id`,
        await partner(),
      ),
    '/admin/shipments/:month': () => ({ month, partners: stocked }),
    '/admin/packages/:id': async () => ({ id: (await sentPackage()).id }),
    '/admin/cards/:id': async () => ({
      ...(await row('SELECT id FROM cards WHERE package_id = $1', (await sentPackage()).id)),
      partner: stocked,
    }),
    '/admin/imports/stripe/:id': () =>
      row(`INSERT INTO stripe_reads (livemode, began_at, bookmark) VALUES (false, now(), '{}') RETURNING id`),
    '/admin/imports/:id/undo': async () => idAt((await bring(desk, `Email\n${newEmail()}\n`)).path),
    '/admin/imports/:id/m': draftOfMembers,
    '/admin/imports/:id': draftImport,
    '/admin/site/:part': () => ({ part: 'faq', slug: 'expiry', question: randomUUID(), answer: 'A' }),
    '/admin/club': () => ({ name: 'A', tagline: 'A' }),
    '/admin/faq': () => ({ question: randomUUID(), answer: 'A' }),
    '/admin/letters/:id': letter,
    '/admin/mail/:id': async () => ({ id: (await failedMail(site)).id }),
  };

  const subjectOf = async ({ path }: Route): Promise<Subject> =>
    (await Object.entries(makers).find(([start]) => path.startsWith(start))?.[1]()) ?? {};
  return { subjectOf, counter: counter.client };
}
