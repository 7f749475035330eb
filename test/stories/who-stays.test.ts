import { expect, it } from '@jest/globals';
import { DataSource } from 'typeorm';
import { Openings } from '../../src/memberships/ledger/openings.service.js';
import { People } from '../../src/people/people.service.js';
import { CardCosts } from '../../src/shipments/costs/card-costs.service.js';
import type { PageProps } from '../../views/pages/index.js';
import { linkIn } from '../support/inbox.js';
import { waitingPerson } from '../support/members.js';
import { addPartner } from '../support/partners.js';
import { newEmail } from '../support/samples.js';
import { useShippingClub } from '../support/shipping-club.js';
import { tablesHolding } from '../support/waitlist.js';

// One small club, from March to June 2031. The figures were worked out on paper.

const club = useShippingClub();
const { site, desk, stripe } = club;

type Subscriber = Awaited<ReturnType<typeof club.subscriber>>;
let ann: Subscriber, quinn: Subscriber, cass: { path: string }, eve: { path: string };

const whoStays = () => desk.props<PageProps<'admin/books/members'>>('/admin/books/members');
const pay = ({ path }: { path: string }, months: number, amount: string) =>
  desk.post(`${path}/months`, { months, amount, reason: 'Cash' }).expect(200);
const isAsked = async ({ page }: Subscriber) =>
  (await site.client().get(page.path).expect(200)).text.includes('Why did you cancel?');

/** A member since March 2030, who comes with this many months. */
const moveIn = (email: string, months: number) =>
  site.app.get(DataSource).transaction(async (transaction) => {
    const person = await site.app.get(People).findOrAdd(transaction, email);
    const [{ id }] = await transaction.query<[{ id: string }]>(
      `INSERT INTO memberships (person_id, since, first_month, welcomed) VALUES ($1, '2030-03-01T20:00Z', '2031-03', true)
       ON CONFLICT (person_id) DO UPDATE SET welcomed = true RETURNING id`,
      [person.id],
    );
    await site.app.get(Openings).set(transaction, [{ membershipId: id, months, cents: months * 1500 }]);
  });

async function cancelInPortal(member: Subscriber, answer: object = {}) {
  await site.post('/membership', { email: member.email }).expect(200);
  const link = linkIn(await site.inbox.next(member.email, /^Your membership at/), '/membership/portal');
  const portal = (await site.client().get(link.path)).headers.location ?? '';
  await club.postAtStripe(portal, { cancel: 'yes', ...answer }).expect(200);
  await club.settle();
}

it('a shipment shows its cost and margin before approval, and the books then agree', async () => {
  expect((await whoStays()).months).toEqual([]);
  [ann, quinn] = [await club.subscriber('monthly'), await club.subscriber('quarterly')];
  [cass, eve] = [await waitingPerson(site, { source: 'market' }), await waitingPerson(site)];
  await pay(cass, 1, '20');
  await pay(eve, 3, '60');
  await moveIn(newEmail('moved'), 2);
  const undone = newEmail('undone');
  for (const months of [3, 0]) await moveIn(undone, months);

  const partners = [await addPartner(site), await addPartner(site), await addPartner(site)];
  for (const [place, count, terms] of [
    [0, 3, { cost: '4', payable: 'bought' }],
    [0, 20, { cost: '5' }],
    [1, 20, { cost: '6', payable: 'sent' }],
    [2, 20, {}],
  ] as const)
    await desk
      .post(`${partners[place]?.path ?? ''}/club-codes`, { count, value: '12', ...terms })
      .expect(200);
  await club.approve('2031-03', partners);
  expect((await club.shipmentPage('2031-03')).margin?.cost).toEqual({ cents: 5200, unknown: 1 });
  for (const month of ['2031-03', '2031-04', '2031-05']) await club.approve(month, partners.slice(0, 2));

  // $25 + $19 + $20 + $20 + $15. By April, Cass's month and the $4 cards are gone, and Ann has renewed.
  expect([
    (await club.shipmentPage('2031-03')).margin,
    (await club.shipmentPage('2031-04')).margin,
  ]).toMatchObject([
    { packages: 5, earnedCents: 9900, cost: { cents: 5200, unknown: 0 } },
    { packages: 4, earnedCents: 7900, cost: { cents: 4400, unknown: 0 } },
  ]);
  await club.passTo('2031-03-15T08:00');
  const books = await site.app.get(CardCosts).byMonth('2031-03', '2031-03');
  expect(books.get('2031-03')).toMatchObject({
    cardCost: { cents: 5200, unknown: 0 },
    owed: { cents: 3000 },
  });
});

it('an erased member’s cards stay a cost', async () => {
  club.goTo('2031-03-20T12:00');
  await desk.post(`${quinn.path}/pause`).expect(200);
  await club.settle();
  club.goTo('2031-04-03T12:00');
  await pay(cass, 1, '20');
  await desk.post(`${eve.path}/erasure`).expect(200);
  await desk.post(`${quinn.path}/resumption`).expect(200);
  await club.settle();
  await club.passTo('2031-04-15T08:00');
  const books = await site.app.get(CardCosts).byMonth('2031-03', '2031-04');
  expect([...books.values()].map(({ cardCost }) => cardCost.cents)).toEqual([5200, 4400]);
});

it('whoever cancels is asked why, unless the portal has their answer', async () => {
  club.goTo('2031-04-20T12:00');
  const answer = { token: quinn.page.token, reason: 'unused', comment: 'We moved to Salem' };
  expect(await isAsked(quinn)).toBe(false);
  await cancelInPortal(ann, { feedback: 'too_expensive', comment: '<b>Rent</b> went up' });
  await cancelInPortal(quinn);
  expect([await isAsked(ann), await isAsked(quinn)]).toEqual([false, true]);
  expect((await whoStays()).reasons.counts).toEqual([
    { reason: 'too_expensive', count: 1 },
    { reason: null, count: 1 },
  ]);

  await site.post('/membership/reason', { ...answer, reason: 'too_complex' }).expect(200);
  await site.post('/membership/renewal', { token: quinn.page.token }).expect(200);
  await club.settle();
  expect((await whoStays()).reasons.counts).toHaveLength(1);

  club.goTo('2031-04-21T12:00');
  stripe.test.cancelInPortal(quinn.subscription);
  await club.settle();
  await site.post('/membership/reason', { ...answer, reason: 'payment_failed' }).expect(422);
  await site.post('/membership/reason', answer).expect(200);
  await site.post('/membership/reason', { ...answer, reason: 'other' }).expect(200);
  stripe.test.explainCancellation(quinn.subscription, { feedback: 'other' });
  await club.settle();
  expect(await isAsked(quinn)).toBe(false);
  expect((await whoStays()).reasons.comments).toMatchObject([
    { personId: quinn.id, reason: 'unused', comment: 'We moved to Salem' },
    { personId: ann.id, reason: 'too_expensive', comment: '<b>Rent</b> went up' },
  ]);
  expect((await desk.get(quinn.path)).text).toContain('We moved to Salem');
});

it('counts who joined, left and paused, and how long they stayed', async () => {
  expect((await whoStays()).months[0]).toMatchObject({ atStart: 5, left: 4 });
  await club.passTo('2031-05-15T08:00');
  club.goTo('2031-06-03T12:00');
  await pay(cass, 1, '20');
  club.goTo('2031-06-16T12:00');
  await club.settle();

  const { months, everyone, byPlan, bySource } = await whoStays();
  expect(months).toEqual([
    { month: '2031-06', atStart: 0, joined: 1, movedIn: 0, left: 0, paused: 0 },
    { month: '2031-05', atStart: 1, joined: 0, movedIn: 0, left: 1, paused: 0 },
    { month: '2031-04', atStart: 5, joined: 0, movedIn: 0, left: 4, paused: 1 },
    { month: '2031-03', atStart: 0, joined: 4, movedIn: 1, left: 0, paused: 1 },
  ]);
  // Eve stayed for 1 month, Ann and Cass for 2, Quinn for 3 and the moved member for 14. Cass is back, with 1 so far.
  expect(everyone).toMatchObject({ members: 6, left: 5, averageMonths: 23 / 6, beyond: [0.75, 0, 0, 0] });
  expect(byPlan).toMatchObject([
    { name: 'No subscription', members: 4 },
    { name: expect.stringContaining('Monthly'), averageMonths: 2, beyond: [1, 0, 0, 0] },
    { name: expect.stringContaining('Quarterly'), averageMonths: 3 },
  ]);
  expect(bySource).toMatchObject([
    { name: 'market', members: 2, left: 1 },
    { name: 'No source', members: 2 },
    { name: 'Erased since', members: 1 },
    { name: 'Moved in', averageMonths: 14, beyond: [null, null, null, null] },
  ]);
});

it('an erasure takes a member’s words, and changes no month', async () => {
  const before = await whoStays();
  await desk.post(`${ann.path}/erasure`).expect(200);
  await club.settle();
  await club.reconcile();
  const after = await whoStays();
  expect([after.months, after.reasons.counts]).toEqual([before.months, before.reasons.counts]);
  expect(await tablesHolding(site, 'went up')).toEqual([]);
});
