import type Stripe from 'stripe';
import { added, newId } from './account.js';
import * as as from './objects.js';
import { find, Refusal } from './records.js';
import { is, isSince, isTrue, list, livingCustomer, route, texts, whole, type Route } from './route.js';

const LEAST_CENTS = 50;

export const checkoutRoutes: Record<string, Route> = {
  'GET /checkout/sessions': list<Stripe.Checkout.SessionListParams>(
    ['customer', 'status', 'payment_intent', 'created'],
    ({ account, params, origin }) =>
      account
        .allSessions()
        .filter((one) => is(params.status, one.status) && isSince(params.created, one))
        .map((one) => as.session(one, origin))
        .filter((one) => is(params.customer, one.customer) && is(params.payment_intent, one.payment_intent)),
  ),
  'GET /checkout/sessions/:id': route([], ({ account, id, origin }) =>
    as.session(find(account.allSessions(), id), origin),
  ),
  'POST /checkout/sessions': route<Stripe.Checkout.SessionCreateParams>(
    [
      'mode',
      'customer',
      'customer_email',
      'line_items',
      'allowed_payment_method_types',
      'allow_promotion_codes',
      'managed_payments',
      'metadata',
      'success_url',
      'cancel_url',
    ],
    ({ account, params, origin }) => {
      const [item] = params.line_items ?? [];
      if (item?.price && params.mode !== 'subscription')
        throw new Refusal('A recurring price needs the subscription mode.');
      if (isTrue(params.managed_payments?.enabled ?? account.managedPayments))
        throw new Refusal(
          'Managed Payments needs a product with a tax code, and chooses the payment methods.',
        );
      const session = {
        id: newId('cs'),
        status: 'open',
        created: account.now(),
        expiresAt: account.now() + 86_400,
        successUrl: params.success_url ?? '',
        cancelUrl: params.cancel_url ?? '',
        metadata: texts(params.metadata),
      } as const;
      if (params.mode === 'subscription') {
        const terms = {
          customer: livingCustomer(account, params.customer),
          price: find(account.prices, item?.price),
        };
        return as.session(added(account.sessions, { ...session, ...terms, subscription: null }), origin);
      }
      const [product, cents] = [
        item?.price_data?.product_data?.name,
        whole(item?.price_data?.unit_amount) * whole(item?.quantity),
      ];
      if (!product || !(cents >= LEAST_CENTS))
        throw new Refusal('A payment needs a product, and at least 50 cents.');
      return as.session(
        added(account.oneTimeSessions, { ...session, email: params.customer_email ?? null, product, cents }),
        origin,
      );
    },
  ),
  'POST /checkout/sessions/:id/expire': route([], ({ account, id, origin }) => {
    const session = find(account.allSessions(), id);
    account.expire(session);
    return as.session(session, origin);
  }),
};
