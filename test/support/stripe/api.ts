import type Stripe from 'stripe';
import { added, newId, type Account } from './account.js';
import * as as from './objects.js';
import { find, Refusal } from './records.js';

export interface Call<Params = object> {
  account: Account;
  origin: string;
  id: string;
  /** As a form carries them: numbers and booleans are text, which each route converts. */
  params: Params;
}

export interface Route {
  /** Like Stripe, the stand-in refuses any other parameter. */
  takes: string[];
  answer(call: Call): object;
}

const route = <Params = object>(
  takes: (keyof Params & string)[],
  answer: (call: Call<Params>) => object,
): Route => ({ takes, answer: (call) => answer(call as Call<Params>) });

/** Small, so that a few records are enough to need another page. */
const LONGEST_PAGE = 20;

/** Newest first, as all of Stripe's lists of records are. */
function list<Params extends Stripe.PaginationParams>(
  takes: (keyof Params & string)[],
  all: (call: Call<Params>) => { id?: string }[],
) {
  return route<Params>([...takes, 'limit', 'starting_after'], (call) => {
    const rows = all(call).reverse();
    const from = rows.findIndex(({ id }) => id !== undefined && id === call.params.starting_after) + 1;
    const to = from + Math.min(call.params.limit ?? 10, LONGEST_PAGE);
    return { object: 'list', data: rows.slice(from, to), has_more: rows.length > to };
  });
}

const is = (wanted: unknown, actual: unknown) => wanted === undefined || wanted === actual;
const isSince = (range: Stripe.RangeQueryParam | number | undefined, { created }: { created: number }) =>
  typeof range !== 'object' || created >= (range.gte ?? 0);
const whole = (value: unknown) => Number(value);
const texts = (metadata: unknown) => ({ ...(metadata as Record<string, string> | undefined) });

function livingCustomer(account: Account, id: unknown) {
  return find(
    account.customers.filter(({ deleted }) => !deleted),
    id,
  );
}

export const routes: Record<string, Route> = {
  'GET /customers': list<Stripe.CustomerListParams>(['email'], ({ account, params }) =>
    account.customers
      .filter((one) => !one.deleted && is(params.email, one.email))
      .map((one) => as.customer(one, account)),
  ),
  'GET /customers/:id': route([], ({ account, id }) => as.customer(find(account.customers, id), account)),
  'POST /customers': route<Stripe.CustomerCreateParams>(['email', 'name'], ({ account, params }) =>
    as.customer(account.addCustomer(params.email ?? null, params.name), account),
  ),
  'POST /customers/:id': route<Stripe.CustomerUpdateParams>(['email'], ({ account, id, params }) => {
    const customer = livingCustomer(account, id);
    account.changeEmail(customer, params.email ?? '');
    return as.customer(customer, account);
  }),

  'GET /prices': list<Stripe.PriceListParams>(['lookup_keys', 'active'], ({ account, params }) =>
    account.prices
      .filter(({ lookupKey }) => params.lookup_keys?.includes(lookupKey ?? '') ?? true)
      .map(as.price),
  ),
  'GET /prices/:id': route([], ({ account, id }) => as.price(find(account.prices, id))),
  'POST /prices': route<Stripe.PriceCreateParams>(
    ['currency', 'unit_amount', 'recurring', 'product_data', 'metadata', 'lookup_key', 'transfer_lookup_key'],
    ({ account, params }) => {
      const holder = account.prices.find(({ lookupKey }) => lookupKey === params.lookup_key);
      if (holder && !params.transfer_lookup_key) throw new Refusal('A price already uses that lookup key.');
      if (holder) holder.lookupKey = null;
      const more = { lookupKey: params.lookup_key ?? null, metadata: texts(params.metadata) };
      return as.price(
        account.addPrice(whole(params.unit_amount), whole(params.recurring?.interval_count), more),
      );
    },
  ),

  'GET /checkout/sessions': list<Stripe.Checkout.SessionListParams>(
    ['customer', 'status'],
    ({ account, params, origin }) =>
      account.sessions
        .filter((one) => is(params.customer, one.customer.id) && is(params.status, one.status))
        .map((one) => as.session(one, origin)),
  ),
  'GET /checkout/sessions/:id': route([], ({ account, id, origin }) =>
    as.session(find(account.sessions, id), origin),
  ),
  'POST /checkout/sessions': route<Stripe.Checkout.SessionCreateParams>(
    [
      'mode',
      'customer',
      'line_items',
      'allowed_payment_method_types',
      'allow_promotion_codes',
      'metadata',
      'success_url',
      'cancel_url',
    ],
    ({ account, params, origin }) => {
      if (params.mode !== 'subscription') throw new Refusal('A recurring price needs the subscription mode.');
      const session = added(account.sessions, {
        id: newId('cs'),
        customer: livingCustomer(account, params.customer),
        price: find(account.prices, params.line_items?.[0]?.price),
        status: 'open',
        expiresAt: account.now() + 86_400,
        subscription: null,
        successUrl: params.success_url ?? '',
        cancelUrl: params.cancel_url ?? '',
        metadata: texts(params.metadata),
      });
      return as.session(session, origin);
    },
  ),
  'POST /checkout/sessions/:id/expire': route([], ({ account, id, origin }) => {
    account.expire(find(account.sessions, id));
    return as.session(find(account.sessions, id), origin);
  }),

  'GET /subscriptions': list<Stripe.SubscriptionListParams>(['customer', 'status'], ({ account, params }) =>
    account.subscriptions
      .filter((one) => is(params.customer, one.customer.id) && (params.status === 'all' || !one.endedAt))
      .map(as.subscription),
  ),
  'GET /subscriptions/:id': route([], ({ account, id }) => as.subscription(find(account.subscriptions, id))),
  'POST /subscriptions/:id': route<Stripe.SubscriptionUpdateParams>(
    ['pause_collection', 'proration_behavior', 'trial_end', 'billing_cycle_anchor', 'cancel_at_period_end'],
    ({ account, id, params }) => {
      const subscription = find(account.subscriptions, id);
      if (params.pause_collection !== undefined)
        account.update(subscription, { isCollectionPaused: params.pause_collection !== '' });
      if (params.cancel_at_period_end !== undefined)
        account.update(subscription, { cancelAtPeriodEnd: String(params.cancel_at_period_end) === 'true' });
      if (params.trial_end) account.startTrial(subscription, whole(params.trial_end));
      if (params.billing_cycle_anchor?.type === 'now') account.restart(subscription);
      return as.subscription(subscription);
    },
  ),
  'POST /subscriptions/:id/resume': route<Stripe.SubscriptionResumeParams>(
    ['billing_cycle_anchor', 'proration_behavior'],
    ({ account, id, params }) => {
      const subscription = find(account.subscriptions, id);
      if (subscription.status !== 'paused')
        throw new Refusal('You can only resume a subscription that is paused.');
      account.resume(subscription, { restart: params.billing_cycle_anchor?.type !== 'unchanged' });
      return as.subscription(subscription);
    },
  ),
  'DELETE /subscriptions/:id': route<Stripe.SubscriptionCancelParams>(['prorate'], ({ account, id }) => {
    const subscription = find(
      account.subscriptions.filter(({ endedAt }) => !endedAt),
      id,
    );
    account.cancel(subscription);
    return as.subscription(subscription);
  }),

  'GET /invoices': list<Stripe.InvoiceListParams>(
    ['customer', 'subscription', 'status', 'created'],
    ({ account, params }) =>
      account.invoices
        .filter(
          ({ subscription }) =>
            is(params.customer, subscription.customer.id) && is(params.subscription, subscription.id),
        )
        .filter((one) => is(params.status, one.status) && isSince(params.created, one))
        .map(as.invoice),
  ),
  'GET /invoices/:id': route([], ({ account, id }) => as.invoice(find(account.invoices, id))),
  'GET /invoices/:id/lines': list([], ({ account, id }) => find(account.invoices, id).lines.map(as.line)),
  'POST /invoices/:id/finalize': route<Stripe.InvoiceFinalizeInvoiceParams>(
    ['auto_advance'],
    ({ account, id }) => {
      const invoice = find(account.invoices, id);
      if (invoice.status !== 'draft') throw new Refusal('This invoice is already finalized.');
      invoice.status = 'open';
      return as.invoice(invoice);
    },
  ),
  'POST /invoices/:id/void': route([], ({ account, id }) => {
    account.voidInvoice(find(account.invoices, id));
    return as.invoice(find(account.invoices, id));
  }),
  'GET /invoice_payments': list<Stripe.InvoicePaymentListParams>(['payment'], ({ account, params }) =>
    account.charges
      .filter((one) => is(params.payment?.payment_intent, one.paymentIntent))
      .map(as.invoicePayment),
  ),

  'GET /charges': list<Stripe.ChargeListParams>(['customer'], ({ account, params }) =>
    account.charges
      .filter((one) => is(params.customer, one.invoice.subscription.customer.id))
      .map((one) => as.charge(one, account)),
  ),
  'GET /charges/:id': route([], ({ account, id }) => as.charge(find(account.charges, id), account)),
  'GET /events': list<Stripe.EventListParams>(['type', 'created'], ({ account, params }) =>
    account.resumptions.filter(
      (one) =>
        is(params.type, one.type) &&
        isSince(params.created, one) &&
        one.created > account.now() - 30 * 86_400,
    ),
  ),

  'GET /refunds': list<Stripe.RefundListParams>(['created'], ({ account, params }) =>
    account.refunds.filter((one) => isSince(params.created, one)).map(as.refund),
  ),
  'GET /refunds/:id': route([], ({ account, id }) => as.refund(find(account.refunds, id))),
  'GET /disputes': list<Stripe.DisputeListParams>(['charge', 'created'], ({ account, params }) =>
    account.disputes
      .filter((one) => is(params.charge, one.charge.id) && isSince(params.created, one))
      .map(as.dispute),
  ),
  'GET /disputes/:id': route([], ({ account, id }) => as.dispute(find(account.disputes, id))),

  'GET /billing_portal/configurations': list<Stripe.BillingPortal.ConfigurationListParams>(
    ['active'],
    ({ account }) => account.portalConfigurations.map(as.portalConfiguration),
  ),
  'POST /billing_portal/configurations': route<Stripe.BillingPortal.ConfigurationCreateParams>(
    ['name', 'metadata', 'features'],
    ({ account, params }) => {
      const { products, proration_behavior } = params.features.subscription_update ?? {};
      const prices = (products || []).flatMap((product) =>
        product.prices.map((id) => find(account.prices, id)),
      );
      const kept = {
        id: newId('bpc'),
        metadata: texts(params.metadata),
        prices,
        prorates: proration_behavior !== 'none',
      };
      return as.portalConfiguration(added(account.portalConfigurations, kept));
    },
  ),
  'POST /billing_portal/sessions': route<Stripe.BillingPortal.SessionCreateParams>(
    ['customer', 'configuration', 'return_url'],
    ({ account, params, origin }) => {
      const { id } = added(account.portalSessions, {
        id: newId('bps'),
        customer: livingCustomer(account, params.customer),
        configuration: find(account.portalConfigurations, params.configuration),
        returnUrl: params.return_url ?? '',
      });
      return { id, object: 'billing_portal.session', url: `${origin}/portal/${id}` };
    },
  ),

  'GET /webhook_endpoints': list([], ({ account }) => account.webhookUrls.map(as.webhookEndpoint)),
};
