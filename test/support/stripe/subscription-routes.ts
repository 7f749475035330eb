import type Stripe from 'stripe';
import type { Account } from './account.js';
import * as as from './objects.js';
import { find, Refusal, type BillingMode, type PauseBehavior, type Subscription } from './records.js';
import { is, isListed, isTrue, list, livingCustomer, route, texts, whole, type Route } from './route.js';

function update(account: Account, subscription: Subscription, params: Stripe.SubscriptionUpdateParams) {
  const { pause_collection: pause, cancel_at, cancel_at_period_end, trial_end, proration_behavior } = params;
  const [item] = params.items ?? [];
  const resetAnchor = params.billing_cycle_anchor?.type === 'now';
  if (item && item.id !== `si_${subscription.id}`)
    throw new Refusal('The stand-in keeps one item, named by its id.');
  if (trial_end && subscription.status === 'paused')
    throw new Refusal('A paused subscription must be resumed first.');

  subscription.metadata = { ...subscription.metadata, ...texts(params.metadata) };
  if (pause !== undefined) {
    const pauseBehavior = (pause ? pause.behavior : 'void') as PauseBehavior;
    account.update(subscription, { isCollectionPaused: pause !== '', pauseBehavior });
  }
  if (cancel_at_period_end !== undefined)
    account.update(subscription, { cancelAtPeriodEnd: isTrue(cancel_at_period_end) });
  if (cancel_at !== undefined) account.update(subscription, { cancelAt: whole(cancel_at) || null });
  if (item || resetAnchor) {
    const prorate = proration_behavior === 'always_invoice' || (proration_behavior !== 'none' && 'later');
    account.changePlan(subscription, item ? find(account.prices, item.price) : subscription.price, {
      prorate,
      resetAnchor,
    });
  }
  if (trial_end === 'now' && subscription.status === 'trialing') account.restart(subscription);
  if (trial_end && trial_end !== 'now') account.startTrial(subscription, whole(trial_end));
}

/** A route that changes one subscription that has not ended, and answers with it. */
const changing = <Params>(
  takes: (keyof Params & string)[],
  change: (account: Account, subscription: Subscription, params: Params) => void,
) =>
  route<Params>(takes, ({ account, id, params }) => {
    const subscription = find(account.subscriptions, id);
    if (subscription.endedAt) throw new Refusal('A canceled subscription can only update its metadata.');
    change(account, subscription, params);
    return as.subscription(subscription);
  });

export const subscriptionRoutes: Record<string, Route> = {
  'GET /subscriptions': list<Stripe.SubscriptionListParams>(
    ['customer', 'status', 'test_clock', 'expand'],
    ({ account, params }) =>
      account.subscriptions
        .filter((one) => is(params.customer, one.customer.id) && (params.status === 'all' || !one.endedAt))
        .filter((one) => isListed(one.customer, params.test_clock, params.customer))
        .map((one) => ({
          ...as.subscription(one),
          ...(params.expand?.includes('data.customer') && { customer: as.customer(one.customer, account) }),
        })),
  ),
  'GET /subscriptions/:id': route([], ({ account, id }) => as.subscription(find(account.subscriptions, id))),
  'POST /subscriptions': route<Stripe.SubscriptionCreateParams>(
    ['customer', 'items', 'billing_mode', 'trial_end'],
    ({ account, params }) =>
      as.subscription(
        account.subscribe(
          livingCustomer(account, params.customer),
          find(account.prices, params.items?.[0]?.price),
          {
            billingMode: params.billing_mode?.type as BillingMode | undefined,
            trialEnd: whole(params.trial_end ?? 0),
          },
        ),
      ),
  ),
  'POST /subscriptions/:id': changing<Stripe.SubscriptionUpdateParams>(
    [
      'items',
      'pause_collection',
      'proration_behavior',
      'trial_end',
      'billing_cycle_anchor',
      'cancel_at_period_end',
      'cancel_at',
      'metadata',
    ],
    update,
  ),
  'POST /subscriptions/:id/pause': changing<Stripe.SubscriptionPauseParams>(
    ['bill_for'],
    (account, subscription, params) =>
      account.pause(subscription, { credit: params.bill_for?.unused_time_from?.type !== 'none' }),
  ),
  'POST /subscriptions/:id/resume': changing<Stripe.SubscriptionResumeParams>(
    ['billing_cycle_anchor', 'proration_behavior', 'payment_behavior'],
    (account, subscription, params) =>
      account.resume(subscription, {
        restart: params.billing_cycle_anchor?.type !== 'unchanged',
        pay: params.payment_behavior === 'resume_on_payment_success',
      }),
  ),
  // Only the amount of the next renewal, with no new prorations.
  'POST /invoices/create_preview': route<Stripe.InvoiceCreatePreviewParams>(
    ['subscription', 'subscription_details'],
    ({ account, params }) => {
      const subscription = find(account.subscriptions, params.subscription);
      const { endedAt, cancelAt, cancelAtPeriodEnd, pendingLines, percentOff } = subscription;
      if (endedAt || cancelAt || cancelAtPeriodEnd)
        throw new Refusal('No upcoming invoices for this customer.', 404, 'invoice_upcoming_none');
      const [item] = params.subscription_details?.items ?? [];
      const price = item ? find(account.prices, item.price) : subscription.price;
      const total = pendingLines.reduce((sum, { cents }) => sum + cents, price.cents);
      return { object: 'invoice', amount_due: Math.max(0, Math.round(total * (1 - percentOff / 100))) };
    },
  ),
  'DELETE /subscriptions/:id': changing<Stripe.SubscriptionCancelParams>(
    ['prorate'],
    (account, subscription) => account.cancel(subscription),
  ),
};
