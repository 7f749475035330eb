import { CommandError } from '../../../src/cli/command-error.js';
import { DECLINED_CARD, GOOD_CARD } from '../../../test/support/stripe/pages.js';
import { dayOf, startOf } from './audit/calendar.js';
import { isInvitation, isPlanOffer } from './audit/kinds-of-mail.js';
import { some, together, type Club } from './club.js';
import { membersOf } from './happenings.js';
import { pathOf, tokenOf } from './mailboxes.js';
import { notePage } from './pages.js';
import { anyPlan } from './prices.js';
import { nextSecond } from './settle.js';

/** Tries a card on Stripe's page. Gives the path back to the club, or nothing when the card is declined. */
export async function tryCard({ stripe }: Club, checkout: string, card: string): Promise<string | undefined> {
  if (!checkout.startsWith(`${stripe.url}/`)) throw new CommandError(`A button to pay led to "${checkout}".`);
  const body = new URLSearchParams({ card });
  const page = await fetch(checkout, { method: 'POST', body, redirect: 'manual' });
  await page.arrayBuffer();
  const back = page.headers.get('Location');
  return back ? pathOf(back) : undefined;
}

/**
 * Most of those who were invited today, or offered a plan after their gift, go to Stripe's Checkout. A few have a
 * card declined, and half of those try another. With `closeTheTab`, only Stripe can tell the club that they paid.
 */
export async function subscribe(club: Club, { closeTheTab = false } = {}): Promise<void> {
  const { diners, visitor, mailboxes, diary } = club;
  nextSecond(club);
  const [now, today] = [diary.now, startOf(dayOf(diary.now))];
  const subscribers = new Set(
    membersOf(club).flatMap(({ diner, subscription }) => (subscription ? diner : [])),
  );
  const invited = diners
    .filter((one) => !subscribers.has(one) && !one.isErased && !one.mailboxGoneSince && !one.isPausedAt(now))
    .filter(({ email }) => mailboxes.linkTo('/membership/plans', email))
    .filter(({ name }) =>
      mailboxes.of(name).some((mail) => mail.date >= today && (isInvitation(mail) || isPlanOffer(mail))),
    );
  const payers = some(club, 85, invited).map((diner, index) => ({
    diner,
    plan: anyPlan(club).id,
    cards: [[DECLINED_CARD, GOOD_CARD], [GOOD_CARD], [DECLINED_CARD]][index % 20] ?? [GOOD_CARD],
  }));
  await together(payers, async ({ diner, plan, cards }) => {
    const token = tokenOf(mailboxes.linkTo('/membership/plans', diner.email));
    const promises = await visitor.get(`/membership/plans?token=${token}`);
    const checkout = await visitor.post('/membership/checkout', { token, plan });
    for (const card of cards) {
      if (card === GOOD_CARD) {
        diary.does(diner, { kind: 'subscribed' });
        notePage(club, diner, promises);
      }
      const back = await tryCard(club, checkout, card);
      if (back && !closeTheTab) await visitor.open(back);
      diary.note(back ? 'subscribed' : 'declined at Checkout');
    }
  });
}
