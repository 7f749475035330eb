import type Stripe from 'stripe';
import { putOffFromOf } from './put-off.js';
import type { StripeSubscription, SubscriptionState } from './stripe-subscription.entity.js';

/** The most that Stripe gives in one page of a list. */
export const PAGE = { limit: 100 };

/** For short lists, such as one customer's. The SDK stops at its limit, so read a whole account's with `for await`. */
export const everyPage = <Item>(list: Stripe.ApiListPromise<Item>): Promise<Item[]> =>
  list.autoPagingToArray({ limit: 10_000 });

/** Stripe gives a related object as its id, or whole when it was expanded. */
export const idOf = (related: string | { id: string } | null | undefined): string | null =>
  typeof related === 'string' ? related : (related?.id ?? null);

export const dateOf = (seconds: number): Date => new Date(seconds * 1000);
export const secondsOf = (instant: Date): number => Math.floor(instant.getTime() / 1000);

export const subscriptionsOf = (stripe: Stripe, customer: string): Promise<Stripe.Subscription[]> =>
  everyPage(stripe.subscriptions.list({ customer, status: 'all', ...PAGE }));

/** The id of the gift that a Checkout session sells, if it sells one. */
export const giftOf = ({ metadata }: Stripe.Checkout.Session): string | undefined => metadata?.club_gift;

/** Whether it can still bring a charge. A status that Stripe adds later counts as one that can. */
export const isOpen = ({ status }: Stripe.Subscription): boolean =>
  status !== 'canceled' && status !== 'incomplete_expired';

export function stateOf(subscription: Stripe.Subscription): SubscriptionState {
  const { status, pause_collection } = subscription;
  // An incomplete one has never been paid, so it makes nobody a member.
  if (!isOpen(subscription) || status === 'incomplete') return 'ended';
  if (status === 'paused' || pause_collection) return 'paused';
  return status === 'past_due' || status === 'unpaid' ? 'failing' : 'active';
}

/** All of a copy but its plan, which `planFields` gives. */
export function toStoredSubscription(
  subscription: Stripe.Subscription,
): Omit<StripeSubscription, 'planId' | 'cents' | 'months'> {
  const [item] = subscription.items.data;
  const state = stateOf(subscription);
  const periodEnd = item?.current_period_end ?? null;
  const end =
    subscription.ended_at ?? subscription.cancel_at ?? (subscription.cancel_at_period_end ? periodEnd : null);
  // The status `paused` cuts the period short, so an end that lies beyond it promises no renewal.
  const outlastsPeriod = subscription.status !== 'paused' && (end ?? 0) > (periodEnd ?? 0);
  const renews = state !== 'ended' && periodEnd !== null && (end === null || outlastsPeriod);
  const putOffFrom = putOffFromOf(subscription);
  const stop =
    renews || subscription.status.startsWith('incomplete') ? null : (subscription.canceled_at ?? end);
  return {
    id: subscription.id,
    customerId: idOf(subscription.customer) ?? '',
    state,
    priceId: item?.price.id ?? null,
    startedAt: dateOf(subscription.start_date),
    renewsAt: renews ? dateOf(periodEnd) : null,
    putOffFrom: putOffFrom === null ? null : dateOf(putOffFrom),
    stoppedAt: stop === null ? null : dateOf(stop),
    endsAt: end === null ? null : dateOf(end),
  };
}

/** For `catch`. An id from another account or mode, or of a deleted draft, is unknown to Stripe. */
export function unlessMissing(error: unknown): null {
  if ((error as Partial<Stripe.errors.StripeError>).code === 'resource_missing') return null;
  throw error;
}

const DASHBOARD_PAGES: Partial<Record<string, string>> = {
  in: 'invoices',
  pi: 'payments',
  sub: 'subscriptions',
  cus: 'customers',
  price: 'prices',
  plan: 'prices',
};

/** Where the owner finds an invoice, a subscription, a customer or a price at Stripe. */
export const dashboardUrl = (id: string, livemode: boolean): string =>
  `https://dashboard.stripe.com/${livemode ? '' : 'test/'}${DASHBOARD_PAGES[id.split('_', 1)[0] ?? ''] ?? 'invoices'}/${id}`;
