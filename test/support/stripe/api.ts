import type Stripe from 'stripe';
import { added, newId } from './account.js';
import { checkoutRoutes } from './checkout-routes.js';
import * as as from './objects.js';
import { find, Refusal } from './records.js';
import {
  is,
  isListed,
  isSince,
  isTrue,
  list,
  livingCustomer,
  route,
  texts,
  whole,
  type Route,
} from './route.js';
import { sandboxRoutes } from './sandbox-routes.js';
import { subscriptionRoutes } from './subscription-routes.js';

/** A path is of the API's first version unless it names another. */
export const routes: Record<string, Route> = {
  ...subscriptionRoutes,
  ...checkoutRoutes,
  ...sandboxRoutes,

  'GET /customers': list<Stripe.CustomerListParams>(['email'], ({ account, params }) =>
    account.customers
      .filter((one) => !one.deleted && is(params.email, one.email) && isListed(one, undefined))
      .map((one) => as.customer(one, account)),
  ),
  // Unlike the list's filter, it ignores case.
  'GET /customers/search': route<Stripe.CustomerSearchParams>(['query', 'limit'], ({ account, params }) => {
    const quoted = /^email:("(?:[^"\\]|\\.)*")$/.exec(params.query)?.[1];
    if (!quoted) throw new Refusal('The query could not be read.');
    const email = (JSON.parse(quoted) as string).toLowerCase();
    const found = account.customers.filter((one) => !one.deleted && one.email?.toLowerCase() === email);
    return { object: 'search_result', has_more: false, data: found.map((one) => as.customer(one, account)) };
  }),
  'GET /customers/:id': route([], ({ account, id }) => as.customer(find(account.customers, id), account)),
  'POST /customers': route<Stripe.CustomerCreateParams>(
    ['email', 'name', 'test_clock', 'payment_method', 'invoice_settings'],
    ({ account, params }) => {
      const clock = params.test_clock ? find(account.testClocks, params.test_clock) : undefined;
      const customer = account.addCustomer(params.email ?? null, params.name, clock);
      customer.cardWorks = params.payment_method !== 'pm_card_chargeCustomerFail';
      return as.customer(customer, account);
    },
  ),
  'POST /customers/:id': route<Stripe.CustomerUpdateParams>(['email'], ({ account, id, params }) => {
    const customer = livingCustomer(account, id);
    account.changeEmail(customer, params.email ?? '');
    return as.customer(customer, account);
  }),

  'GET /prices': list<Stripe.PriceListParams>(['lookup_keys', 'active'], ({ account, params }) =>
    account.prices
      .filter(({ lookupKey }) => params.lookup_keys?.includes(lookupKey ?? '') ?? true)
      .filter(({ active }) => is(params.active, String(active)))
      .map(as.price),
  ),
  'GET /prices/:id': route<Stripe.PriceRetrieveParams>(['expand'], ({ account, id, params }) => {
    const price = find(account.prices, id);
    const product = { id: price.product, object: 'product', name: price.productName ?? '' };
    return { ...as.price(price), ...(params.expand?.includes('product') && { product }) };
  }),
  'POST /prices': route<Stripe.PriceCreateParams>(
    ['currency', 'unit_amount', 'recurring', 'product_data', 'metadata', 'lookup_key', 'transfer_lookup_key'],
    ({ account, params }) => {
      const holder = account.prices.find(({ lookupKey }) => lookupKey === params.lookup_key);
      if (holder && !params.transfer_lookup_key) throw new Refusal('A price already uses that lookup key.');
      if (holder) holder.lookupKey = null;
      const more = { lookupKey: params.lookup_key ?? null, metadata: texts(params.metadata) };
      const isInYears = params.recurring?.interval === 'year';
      const months = whole(params.recurring?.interval_count) * (isInYears ? 12 : 1);
      return as.price(
        account.addPrice(whole(params.unit_amount), months, {
          ...more,
          isInYears,
          productName: params.product_data?.name,
        }),
      );
    },
  ),

  'GET /invoices': list<Stripe.InvoiceListParams>(
    ['customer', 'subscription', 'status', 'created'],
    ({ account, params }) =>
      account.invoices
        .filter(
          ({ subscription }) =>
            is(params.customer, subscription.customer.id) && is(params.subscription, subscription.id),
        )
        .filter((one) =>
          isListed(one.subscription.customer, undefined, params.customer ?? params.subscription),
        )
        .filter((one) => is(params.status, one.status) && isSince(params.created, one))
        .map(as.invoice),
  ),
  'GET /invoices/:id': route([], ({ account, id }) => as.invoice(find(account.invoices, id))),
  'GET /invoices/:id/lines': list([], ({ account, id }) => find(account.invoices, id).lines.map(as.line)),
  'POST /invoices/:id/finalize': route<Stripe.InvoiceFinalizeInvoiceParams>(
    ['auto_advance'],
    ({ account, id, params }) => {
      const invoice = find(account.invoices, id);
      if (invoice.status !== 'draft') throw new Refusal('This invoice is already finalized.');
      Object.assign(invoice, { status: 'open', autoAdvance: isTrue(params.auto_advance ?? true) });
      return as.invoice(invoice);
    },
  ),
  'POST /invoices/:id/void': route([], ({ account, id }) => {
    account.voidInvoice(find(account.invoices, id));
    return as.invoice(find(account.invoices, id));
  }),
  'GET /invoiceitems': list<Stripe.InvoiceItemListParams>(['customer', 'pending'], ({ account, params }) =>
    account.subscriptions
      .filter((one) => is(params.customer, one.customer.id))
      .flatMap(({ id, pendingLines }) =>
        pendingLines.map(({ cents }, index) => ({
          id: `ii_${id}_${index}`,
          object: 'invoiceitem',
          amount: cents,
        })),
      ),
  ),
  'GET /invoice_payments': list<Stripe.InvoicePaymentListParams>(
    ['payment', 'invoice', 'status'],
    ({ account, params }) =>
      account.charges
        .filter((one) => is(params.invoice && find(account.invoices, params.invoice), one.invoice))
        .filter((one) => is(params.payment?.payment_intent, one.paymentIntent))
        .map(as.invoicePayment),
  ),

  'GET /charges': list<Stripe.ChargeListParams>(['customer', 'payment_intent'], ({ account, params }) =>
    account
      .allCharges()
      .filter((one) => is(params.payment_intent, one.paymentIntent))
      .filter((one) => is(params.customer, one.invoice?.subscription.customer.id))
      .map((one) => as.charge(one, account)),
  ),
  'GET /charges/:id': route([], ({ account, id }) => as.charge(find(account.allCharges(), id), account)),
  'GET /balance_transactions/:id': route([], ({ account, id }) => {
    const { id: source, amount = 0 } = as.charge(find(account.allCharges(), id.replace('txn_', '')), account);
    return as.balanceTransaction(source ?? '', amount, as.feeFor(amount));
  }),
  'GET /events': list<Stripe.EventListParams>(['type', 'created'], ({ account, params }) =>
    account.resumptions.filter(
      (one) =>
        is(params.type, one.type) &&
        isSince(params.created, one) &&
        one.created > account.now() - 30 * 86_400,
    ),
  ),

  'GET /refunds': list<Stripe.RefundListParams>(['charge', 'created'], ({ account, params }) =>
    account.refunds
      .filter((one) => is(params.charge, one.charge.id) && isSince(params.created, one))
      .map(as.refund),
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
    ({ account }) => account.portalConfigurations.filter(({ active }) => active).map(as.portalConfiguration),
  ),
  'POST /billing_portal/configurations': route<Stripe.BillingPortal.ConfigurationCreateParams>(
    ['name', 'metadata', 'features'],
    ({ account, params }) => {
      const { products, proration_behavior, billing_cycle_anchor } =
        params.features.subscription_update ?? {};
      const prices = (products || []).flatMap((product) =>
        product.prices.map((id) => find(account.prices, id)),
      );
      const kept = {
        id: newId('bpc'),
        metadata: texts(params.metadata),
        prices,
        prorates: proration_behavior !== 'none',
        resetsAnchor: billing_cycle_anchor === 'now',
        reasons: Object.values(params.features.subscription_cancel?.cancellation_reason?.options ?? []),
        active: true,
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
  'GET /v2/core/event_destinations': route<Stripe.V2.Core.EventDestinationListParams>(
    ['include', 'limit'],
    ({ account, params }) => {
      const showsUrl = params.include?.includes('webhook_endpoint.url') ?? false;
      const data = [
        ...account.webhookUrls.map((url) => as.eventDestination(url, 'snapshot', showsUrl)),
        ...account.thinWebhookUrls.map((url) => as.eventDestination(url, 'thin', showsUrl)),
      ];
      return { data, next_page_url: null, previous_page_url: null };
    },
  ),
};
