import type Stripe from 'stripe';
import * as as from './objects.js';
import { find, Refusal } from './records.js';
import { isTrue, list, livingCustomer, route, texts, whole, type Route } from './route.js';

/** Test clocks, and what `npm run test:stripe` needs to play the owner and to clean up. */
export const sandboxRoutes: Record<string, Route> = {
  'GET /test_helpers/test_clocks': list([], ({ account }) => {
    if (account.livemode) throw new Refusal('Test clocks are only for test mode.');
    return account.testClocks.map(as.testClock);
  }),
  'GET /test_helpers/test_clocks/:id': route([], ({ account, id }) =>
    as.testClock(find(account.testClocks, id)),
  ),
  'POST /test_helpers/test_clocks': route<Stripe.TestHelpers.TestClockCreateParams>(
    ['frozen_time', 'name'],
    ({ account, params }) => as.testClock(account.addTestClock(whole(params.frozen_time))),
  ),
  'POST /test_helpers/test_clocks/:id/advance': route<Stripe.TestHelpers.TestClockAdvanceParams>(
    ['frozen_time'],
    ({ account, id, params }) =>
      as.testClock(Object.assign(find(account.testClocks, id), { frozenTime: whole(params.frozen_time) })),
  ),
  'DELETE /test_helpers/test_clocks/:id': route([], ({ account, id }) => {
    account.deleteTestClock(find(account.testClocks, id));
    return { id, deleted: true };
  }),

  'POST /refunds': route<Stripe.RefundCreateParams>(['charge', 'amount'], ({ account, params }) =>
    as.refund(account.refund(find(account.charges, params.charge), params.amount && whole(params.amount))),
  ),
  'DELETE /customers/:id': route([], ({ account, id }) => {
    account.deleteCustomer(livingCustomer(account, id));
    return { id, deleted: true };
  }),
  'POST /prices/:id': route<Stripe.PriceUpdateParams>(['active', 'metadata'], ({ account, id, params }) => {
    const price = find(account.prices, id);
    Object.assign(price.metadata, texts(params.metadata));
    return as.price(Object.assign(price, { active: isTrue(params.active ?? price.active) }));
  }),
  'POST /products/:id': route<Stripe.ProductUpdateParams>(['active', 'name'], ({ account, id, params }) => {
    if (!isTrue(params.active ?? true)) account.archivedProducts.push(id);
    for (const price of account.prices)
      if (price.product === id) price.productName = params.name ?? price.productName;
    return { id, object: 'product' };
  }),
  'POST /billing_portal/configurations/:id': route<Stripe.BillingPortal.ConfigurationUpdateParams>(
    ['active'],
    ({ account, id, params }) =>
      as.portalConfiguration(
        Object.assign(find(account.portalConfigurations, id), { active: isTrue(params.active) }),
      ),
  ),
};
