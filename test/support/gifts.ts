import type { PageProps } from '../../views/pages/index.js';
import { linkIn } from './inbox.js';
import type { Desk } from './members.js';
import type { usePayingClub } from './paying.js';
import { newEmail } from './samples.js';
import type { Site } from './site.js';
import { GOOD_CARD } from './stripe/pages.js';
import { find } from './stripe/records.js';

type Club = Pick<ReturnType<typeof usePayingClub>, 'site' | 'stripe' | 'postAtStripe'>;

export const DELIVERY = /has sent you a gift/;

const twoPeople = () => ({
  from: 'Robin',
  buyerEmail: newEmail('giver'),
  name: 'Sam',
  email: newEmail('given'),
});

/** Three months for $57, recorded at the desk. */
export async function cashGift(desk: Desk, changes: Record<string, string | number> = {}) {
  const form = { ...twoPeople(), months: 3, amount: '57', ...changes };
  const { location: path } = (await desk.post('/admin/gifts', form).expect(200)).body as { location: string };
  return { ...form, path, id: path.slice(-36) };
}

/** Fills in the gift page, and stops at Stripe's. */
export async function orderGift({ site, stripe }: Club, changes: Record<string, string> = {}) {
  const form = { ...twoPeople(), plan: 'quarterly', ...changes };
  const { location: url } = (await site.post('/gift', form).expect(200)).body as { location: string };
  const session = find(stripe.test.oneTimeSessions, url.split('/').at(-1));
  const { pathname, search } = new URL(session.successUrl);
  return {
    ...form,
    url,
    session,
    returnPath: pathname + search,
    path: `/admin/gifts/${session.metadata.club_gift}`,
  };
}

/** The same, and pays. The club has yet to hear of it. */
export async function paidGift(club: Club, changes?: Record<string, string>) {
  const order = await orderGift(club, changes);
  await club.postAtStripe(order.url, { card: GOOD_CARD }).expect(303);
  if (!order.session.charge) throw new Error('The checkout made no charge');
  return { ...order, charge: order.session.charge };
}

export const deliveryTo = async (site: Site, email: string) =>
  linkIn(await site.inbox.next(email, DELIVERY), '/gift/acceptance');

export const confirmationTo = async (site: Site, email: string) =>
  linkIn(await site.inbox.next(email, /^Thank you for your/), '/gift/purchase');

export async function acceptGift(site: Site, { email }: { email: string }) {
  const link = await deliveryTo(site, email);
  await site.post('/gift/acceptance', { token: link.token }).expect(200);
  return link;
}

export const giftAt = async (desk: Desk, { path }: { path: string }) =>
  (await desk.props<PageProps<'admin/gifts/gift'>>(path)).gift;
