import { cashGift, deliveryTo, paidGift } from '../../support/gifts.js';
import { DISPUTE_FEE, feeFor } from '../../support/stripe/objects.js';
import type { OneTimeCharge } from '../../support/stripe/records.js';
import type { Purchase } from './model.js';
import type { Happening } from './happenings.js';
import type { Member, World } from './world.js';

export interface Gift {
  path: string;
  months: number;
  cents: number;
  charge?: OneTimeCharge;
  recipient: Member;
  token: string;
  purchase: Purchase;
  state: 'open' | 'accepted' | 'withdrawn';
}

const oneOf = (gifts: Gift[], choice: number) => gifts[choice % gifts.length];

function takeBack({ model }: World, gift: Gift) {
  if (gift.state === 'open') model.keep(gift.purchase);
  if (gift.state === 'accepted') model.reverse(gift.purchase);
  gift.state = 'withdrawn';
}

export async function withdraw(world: World, gift: Gift, cents = 0) {
  await world.desk.post(`${gift.path}/withdrawal`, { amount: (cents / 100).toFixed(2) }).expect(200);
  if (cents > 0) world.model.setReturned(gift.purchase, cents);
  takeBack(world, gift);
}

async function note(
  world: World,
  recipient: Member,
  sold: Pick<Gift, 'path' | 'months' | 'cents' | 'charge'>,
) {
  const { token } = await deliveryTo(world.site, recipient.email);
  const purchase = world.model.buy('Received', sold.cents, 0);
  world.gifts.push({ ...sold, recipient, token, purchase, state: 'open' });
}

export const giftHappenings = {
  'they are given a gift by card': async (world, member) => {
    const { path, charge } = await paidGift(world, { email: member.email, plan: 'quarterly' });
    await world.settle();
    const fee = { isKnown: world.stripe.test.settlesCharges };
    world.fees.push(fee);
    world.model.book('Fees', feeFor(5700), fee);
    await note(world, member, { path, charge, months: 3, cents: 5700 });
  },
  'they are given a gift in cash': async (world, member, choice) => {
    const [months, cents] = [1 + (choice % 4), choice % 5 ? 7 * choice : 0];
    const { path } = await cashGift(world.desk, {
      email: member.email,
      months,
      amount: (cents / 100).toFixed(2),
      another: 'yes',
    });
    await note(world, member, { path, months, cents });
  },
  'a gift is accepted, twice': async ({ site, desk, model, gifts, members }, member, choice) => {
    const gift = oneOf(
      gifts.filter(({ state }) => state === 'open'),
      choice,
    );
    if (!gift) return;
    if (!members.includes(gift.recipient)) {
      await desk.post(`${gift.path}/address`, { email: member.email }).expect(200);
      Object.assign(gift, { recipient: member, token: (await deliveryTo(site, member.email)).token });
    }
    const press = () => site.post('/gift/acceptance', { token: gift.token }).expect(200);
    await Promise.all([press(), press()]);
    model.giveMonths(gift.purchase, gift.months, gift.cents);
    gift.recipient.purchases.push(gift.purchase);
    gift.state = 'accepted';
  },
  'a gift is refunded in part or whole, or disputed': async (world, _, choice) => {
    const { stripe, model } = world;
    const gift = oneOf(
      world.gifts.filter(({ state }) => state !== 'withdrawn'),
      choice,
    );
    if (!gift) return;
    const { charge, cents, months, purchase } = gift;
    const left = cents - purchase.returned;
    const part = choice % 3 ? Math.min(left, 4 * choice) : left;
    if (!charge) return withdraw(world, gift, part);

    const unused = gift.state === 'open' ? months : purchase.shares.length;
    const isDisputed = choice % 4 === 0 && left === cents;
    if (isDisputed) {
      stripe.test.dispute(charge, 'lost');
      model.book('Fees', DISPUTE_FEE);
    } else stripe.test.refund(charge, part);
    model.setReturned(purchase, isDisputed ? cents : purchase.returned + part);
    if (purchase.returned * months >= cents * (unused || months)) takeBack(world, gift);
  },
} satisfies Record<string, Happening>;
