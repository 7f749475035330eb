import { portlandInstant } from '../../../src/club/calendar.js';
import { firstPlans } from '../../../src/club/plans.js';
import { setOpening } from '../../support/books.js';
import { reviewsOf } from '../../support/members.js';
import { codesOf } from '../../support/partners.js';
import { DAY_MS } from '../../support/paying.js';
import { pick, sendNow, thisShipment } from '../../support/shipments.js';
import { giftHappenings } from './gift-happenings.js';
import { CARD_VALUE, sum, type Batch } from './model.js';
import type { Member, World } from './world.js';

/** Does one thing to the club, and tells the model. `choice`, from 1 to 1,000, picks its amounts and records. */
export type Happening = (world: World, member: Member, choice: number) => unknown;

/** What the owner will say that a month of an unknown price is worth. */
const MONTHLY_WORTH = 1733;

const oneOf = <Item>(items: readonly Item[], choice: number) => items[choice % items.length];
const dollars = (cents: number) => (cents / 100).toFixed(2);
const daysAfter = (day: string, days: number) =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
const monthsOf = ({ purchases }: Member) => sum(purchases.map(({ shares }) => shares.length));

const isAway = ({ skips = [], backOn = '' }: Member, today: string) =>
  skips.includes(today.slice(0, 7)) || backOn > today;

let entries = 0;
const record = ({ desk }: World, { path }: Member, months: number, cents: number) =>
  desk
    .post(`${path}/months`, {
      months,
      amount: cents ? dollars(cents) : '',
      reason: `Entry ${++entries}`,
      quietly: true,
    })
    .expect(200);

const chargesOf = ({ stripe }: World, { customer }: Member) =>
  stripe.test.charges.filter(({ invoice }) => customer && invoice.subscription.customer === customer);

/** One of their charges that has no dispute, and of which something is left. */
const keptCharge = (world: World, member: Member, choice: number) =>
  oneOf(
    chargesOf(world, member).filter(
      (charge) =>
        world.stripe.test.refunded(charge) < charge.invoice.cents &&
        !world.stripe.test.disputes.some((one) => one.charge === charge),
    ),
    choice,
  );

async function addBatch(
  { desk, model, batches }: World,
  path: string,
  payable: Batch['payable'],
  choice: number,
) {
  const [cost, count] = [301 + (choice % 500), 5];
  const isKnown = payable === 'redeemed' || choice % 5 > 0;
  const expires = choice % 3 > 0 ? daysAfter(model.today, 45 + (choice % 40)) : undefined;
  const terms = {
    count,
    value: dollars(CARD_VALUE),
    expires,
    ...(isKnown && { cost: dollars(cost), payable }),
  };
  const { location } = (await desk.post(`${path}/club-codes`, terms).expect(200)).body as {
    location: string;
  };
  const staleOn = expires && daysAfter(expires, -29);
  batches.set(location.slice(-36), model.addBatch({ cost, payable, isKnown, inStock: count, staleOn }));
}

function passDays({ model, clock }: World, days: number) {
  model.goTo(daysAfter(model.today, days));
  clock.moveTo(portlandInstant(`${model.today}T12:00`));
}

export const happenings = {
  ...giftHappenings,
  'days pass': (world, _, choice) => passDays(world, 1 + (choice % 25)),

  'they subscribe, perhaps with a coupon': ({ stripe }, member, choice) => {
    if (member.customer) return;
    const { price = 0, months = 0 } = oneOf(firstPlans, choice) ?? {};
    member.customer = stripe.test.addCustomer(member.email);
    stripe.test.subscribe(member.customer, stripe.test.addPrice(price * 100, months), {
      percentOff: oneOf([0, 0, 13, 50, 100], choice),
    });
  },
  'a payment is refunded, in part or whole': (world, member, choice) => {
    const charge = keptCharge(world, member, choice);
    const left = charge && charge.invoice.cents - world.stripe.test.refunded(charge);
    if (charge && left) world.stripe.test.refund(charge, choice % 3 ? Math.min(left, 2 * choice) : left);
  },
  'a refund fails': (world, member, choice) => {
    const { stripe, invoices } = world;
    const charges = chargesOf(world, member).filter(
      (charge) => !stripe.test.disputes.some((one) => one.charge === charge),
    );
    const refunds = stripe.test.refunds.filter(
      ({ charge, status }) => charge.invoice && charges.includes(charge) && status !== 'failed',
    );
    const refund = oneOf(refunds, choice);
    if (refund?.charge.invoice && invoices.has(refund.charge.invoice.id)) stripe.test.failRefund(refund);
  },
  'a dispute is won or lost': (world, member, choice) => {
    const charge = keptCharge(world, member, choice);
    if (charge) world.stripe.test.dispute(charge, choice % 3 ? 'lost' : 'won');
  },
  'a month is taken back for a part refund': async ({ desk, model }, member) => {
    const review = (await reviewsOf(desk, member)).find(({ problem }) => problem === 'part-refund');
    if (!review || monthsOf(member) === 0) return;
    await desk.post(`/admin/payments/${review.id}/settlement`, { months: -1, quietly: true }).expect(200);
    model.takeBack(member.purchases, 1);
  },
  'Stripe is slow with its fees, or catches up': async ({ stripe, fees, reconcile }) => {
    stripe.test.settlesCharges = !stripe.test.settlesCharges;
    if (!stripe.test.settlesCharges) return;
    await reconcile();
    for (const fee of fees) fee.isKnown = true;
  },

  'months are paid in cash, or given': async (world, member, choice) => {
    const [months, cents] = [1 + (choice % 4), choice % 3 ? 7 * choice : 0];
    await record(world, member, months, cents);
    member.purchases.push(world.model.buy('Received', cents, months, { isByHand: true }));
  },
  'months are taken back, with or without money': async (world, member, choice) => {
    const [months, cents] = [Math.min(monthsOf(member), 1 + (choice % 3)), choice % 2 ? 5 * choice : 0];
    if (months === 0) return;
    await record(world, member, -months, cents);
    world.model.refund(
      member.purchases.filter(({ shares }) => shares.length > 0),
      cents,
    );
    world.model.takeBack(member.purchases, months);
  },
  'cash is entered by mistake, and undone': async (world, member, choice) => {
    await record(world, member, 2, 20_000 + choice);
    await record(world, member, -2, 20_000 + choice);
    world.model.book('Received', 20_000 + choice);
    world.model.book('Refunded', 20_000 + choice);
  },
  'they are erased, and another is moved in': async (world, member, choice) => {
    const { desk, site, model, members } = world;
    await desk.post(`${member.path}/erasure`).expect(200);
    model.erase(member.purchases);
    world.erased.push(member);
    const moved = await world.newMember();
    members[members.indexOf(member)] = moved;
    const [months, isKnown] = [1 + (choice % 5), choice % 2 === 0];
    const cents = isKnown ? 9 * choice : months * MONTHLY_WORTH;
    await setOpening(site, moved, months, isKnown ? cents : null);
    moved.purchases.push(model.buy('Opening', cents, months, { isKnown }));
  },

  // Each is refused for someone who is no member, or whose package has left. None of them moves any money by itself.
  'they skip a month': async ({ desk, model }, member, choice) => {
    const month = daysAfter(model.today, choice % 45).slice(0, 7);
    if ((await desk.post(`${member.path}/skip`, { month })).ok) (member.skips ??= []).push(month);
  },
  'they take a skip back': async ({ desk }, { path, skips }) => {
    if (skips?.length && (await desk.post(`${path}/unskip`, { month: skips.at(-1) })).ok) skips.pop();
  },
  'they pause until a day': async ({ desk, model }, member, choice) => {
    const until = daysAfter(model.today, 1 + (choice % 45));
    if ((await desk.post(`${member.path}/pause`, { until })).ok) member.backOn = until;
  },

  'a shipment leaves': async (world, _, choice) => {
    const { site, desk, partners, members, model } = world;
    const month = model.today.slice(0, 7);
    const isSent = (await site.sql('SELECT FROM shipments WHERE month = $1', [month])).length > 0;
    if (isSent || members.every((member) => monthsOf(member) === 0 || isAway(member, model.today))) return;
    for (const [index, { path }] of partners.entries())
      await addBatch(world, path, index > 0 ? 'redeemed' : choice % 2 ? 'bought' : 'sent', choice + index);
    await pick(desk, thisShipment(site), partners);
    await sendNow(site, desk);
    // Otherwise latecomers would get their packages by themselves, at moments that the model is not told of.
    await site.sql('UPDATE shipments SET approved_at = NULL, sending_since = NULL');
  },
  'a card is replaced': async (world, { id }, choice) => {
    const {
      site,
      desk,
      partners: [partner],
    } = world;
    const cards = await site.sql<{ id: string }>(
      `SELECT cards.id FROM cards JOIN packages ON packages.id = package_id JOIN card_codes ON card_codes.id = cards.id
       WHERE person_id = $1 AND partner_id = $2 AND replaced_at IS NULL ORDER BY sent_at`,
      [id, partner?.id],
    );
    const card = oneOf(cards, choice);
    if (!card || !partner) return;
    await addBatch(world, partner.path, 'bought', choice);
    await desk
      .post(`/admin/cards/${card.id}/replacement`, { partner: partner.id, worthMore: 'yes' })
      .expect(200);
  },
  'part of a card is spent at the counter': async (
    { site, partners, counter, batches, model },
    { id },
    choice,
  ) => {
    const codes = await codesOf(site, partners.at(-1)?.id ?? '');
    const cards = await site.sql<{ id: string; batchId: string; cents: number }>(
      `SELECT cards.id, batch_id AS "batchId",
         (value_cents - (SELECT coalesce(sum(cents), 0) FROM redemptions WHERE card_id = cards.id))::int AS cents
       FROM cards JOIN packages ON packages.id = package_id JOIN card_codes ON card_codes.id = cards.id
       WHERE person_id = $1 AND cards.id = ANY($2) AND month = $3`,
      [id, codes.map((code) => code.id), model.today.slice(0, 7)],
    );
    const card = cards.find(({ cents }) => cents > 0);
    const batch = batches.get(card?.batchId ?? '');
    if (!card || !batch || (batch.staleOn ?? '9') < model.today) return;
    const cents = Math.min(card.cents, choice);
    await counter?.takeOk(codes.find((code) => code.id === card.id)?.code ?? '', dollars(cents));
    model.spend(batch, cents);
  },
  'a partner is paid': async ({ desk, partners, model }, _, choice) => {
    await desk.post(`${oneOf(partners, choice)?.path}/payouts`, { amount: dollars(choice) }).expect(200);
    model.book('Owed to partners', -choice);
  },
  'the owner fills in what was unknown': async ({ desk, batches, members, erased }) => {
    for (const [id, batch] of batches) {
      if (batch.isKnown) continue;
      await desk
        .post(`/admin/batches/${id}/cost`, { cost: dollars(batch.cost), payable: batch.payable })
        .expect(200);
      batch.isKnown = true;
    }
    const unknown = [...members, ...erased]
      .flatMap(({ purchases }) => purchases)
      .filter(({ isKnown }) => !isKnown);
    await desk
      .post('/admin/books/openings', { amount: dollars(MONTHLY_WORTH) })
      .expect(unknown.length ? 200 : 409);
    for (const purchase of unknown) purchase.isKnown = true;
  },
} satisfies Record<string, Happening>;

/** These are drawn again, so that months go by and packages leave. */
export const common: (keyof typeof happenings)[] = [
  'days pass',
  'days pass',
  'days pass',
  'a shipment leaves',
  'a shipment leaves',
  'they subscribe, perhaps with a coupon',
  'they subscribe, perhaps with a coupon',
  'a payment is refunded, in part or whole',
  'a refund fails',
  'a gift is accepted, twice',
  'part of a card is spent at the counter',
];
