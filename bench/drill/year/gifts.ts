import { GOOD_CARD } from '../../../test/support/stripe/pages.js';
import { find } from '../../../test/support/stripe/records.js';
import { dayOf, monthOf } from './audit/calendar.js';
import type { Gift } from './audit/evidence.js';
import { tryCard } from './checkout.js';
import { newDiner, some, together, type Club } from './club.js';
import type { Diner } from './diner.js';
import { isRenewing, membersOf } from './happenings.js';
import { pathOf, tokenOf } from './mailboxes.js';
import { notePage } from './pages.js';
import { anyPlan } from './prices.js';

/** A gift that its recipient means to accept, once its mail has come. */
export interface Wrapped {
  gift: Gift;
  recipient: Diner;
}

/** For every 50 members: a gift for a subscriber, one for the 15th, one paid in cash, and one that nobody accepts. */
export async function buyGifts(club: Club): Promise<Wrapped[]> {
  const { diary } = club;
  const [today, the15th] = [dayOf(diary.now), `${monthOf(diary.now)}-15`];
  const reachable = membersOf(club).filter(({ diner }) => !diner.mailboxGoneSince);
  const subscribers = reachable.filter((member) => isRenewing(member, club) && !member.diner.isSteady);
  const wrapped: Wrapped[] = [];
  for (const { diner: subscriber } of some(club, 2, subscribers)) {
    const member = reachable[club.random.below(reachable.length)]?.diner ?? subscriber;
    wrapped.push(
      await buy(club, newDiner(club), subscriber, today),
      await buy(club, member, newDiner(club), the15th),
      await buyForCash(club, newDiner(club), newDiner(club), today),
    );
    await buy(club, newDiner(club), newDiner(club), today);
  }
  return wrapped;
}

const formOf = (buyer: Diner, recipient: Diner, sendOn: string): object => ({
  from: buyer.name,
  buyerEmail: buyer.email,
  name: recipient.name,
  email: recipient.email,
  sendOn,
});

async function buy(club: Club, buyer: Diner, recipient: Diner, sendOn: string): Promise<Wrapped> {
  const { visitor, stripe } = club;
  const { id: plan, months, cents } = anyPlan(club);
  const checkout = await visitor.post('/gift', { ...formOf(buyer, recipient, sendOn), plan });
  const { metadata } = find(stripe.test.oneTimeSessions, checkout.split('/').at(-1));
  const bought = { id: metadata.club_gift ?? '', months, cents, sendOn, isCash: false };
  const wrapped = wrap(club, buyer, recipient, bought);
  await visitor.open((await tryCard(club, checkout, GOOD_CARD)) ?? '');
  return wrapped;
}

async function buyForCash(club: Club, buyer: Diner, recipient: Diner, sendOn: string): Promise<Wrapped> {
  const wrapped = wrap(club, buyer, recipient, { id: '', months: 2, cents: 4555, sendOn, isCash: true });
  const form = { ...formOf(buyer, recipient, sendOn), months: 2, amount: '45.55' };
  wrapped.gift.id = (await club.desk.post('/admin/gifts', form)).replace('/admin/gifts/', '');
  return wrapped;
}

function wrap(
  { diary }: Club,
  buyer: Diner,
  recipient: Diner,
  terms: Omit<Gift, 'buyer' | 'recipient' | 'paidAt'>,
): Wrapped {
  const gift = { ...terms, buyer: buyer.name, recipient: recipient.name, paidAt: diary.now };
  diary.gifts.push(gift);
  diary.note(gift.isCash ? 'gifts paid in cash' : 'gifts bought');
  return { gift, recipient };
}

export async function acceptGifts(club: Club, wrapped: Wrapped[]): Promise<void> {
  const { mailboxes, visitor, diary } = club;
  await together(wrapped, async ({ gift, recipient }) => {
    const link = mailboxes.linkTo('/gift/acceptance', recipient.email);
    if (!link) return; // The audit tells of a gift that did not come.
    const promises = await visitor.get(pathOf(link));
    diary.does(recipient, { kind: 'accepted a gift', giftId: gift.id });
    notePage(club, recipient, promises);
    await visitor.post('/gift/acceptance', { token: tokenOf(link) });
    recipient.monthsByHand += gift.months;
    diary.note('gifts accepted');
  });
}
