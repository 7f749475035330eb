import type Stripe from 'stripe';
import { monthsAfter } from '../../dates.js';
import { chargedLines, isProration, returnedByInvoice } from '../paid-invoices.js';
import { monthsOf, termsOf } from '../prices/price-terms.js';
import { dateOf, idOf, PAGE, secondsOf, toStoredSubscription, unlessMissing } from '../stripe-objects.js';
import type {
  CopiedInvoice,
  CopiedLine,
  CopiedLists,
  CopiedPrice,
  CopiedSubscription,
} from './account-copy.js';
import type { ReadBookmark } from './stripe-read.entity.js';

/** In the order in which they are read. */
const LISTS: ReadBookmark['list'][] = [
  'subscriptions',
  'refunds',
  'disputes',
  'charges',
  'invoices',
  'prices',
];

/** How far a read has come, from 0 to 1. Stripe does not say how long a list is. */
export const shareRead = (bookmark: ReadBookmark | null): number =>
  bookmark ? (LISTS.indexOf(bookmark.list) + 1) / (LISTS.length + 1) : 1;

export const FIRST_PAGE: ReadBookmark = { list: 'subscriptions', longestMonths: 12, charges: [], prices: [] };

/** A period that ended this long before the read brings no package, even when the first month is the present one. */
export const MONTHS_BACK = 2;

interface Page extends Partial<Omit<ReadBookmark, 'list'>> {
  found?: Partial<CopiedLists>;
  hasMore: boolean;
}

const timeOf = (seconds: number): string => dateOf(seconds).toISOString();
const unique = (ids: (string | null | undefined)[]): string[] => [...new Set(ids.flatMap((id) => id ?? []))];
const endOf = ({ data, has_more }: Stripe.ApiList<{ id: string }>): Page => ({
  after: data.at(-1)?.id,
  hasMore: has_more,
});

/** Reads one page, and gives the bookmark of the next, or null after the last. It only ever asks. */
export async function pageOf(
  stripe: Stripe,
  bookmark: ReadBookmark,
  beganAt: Date,
): Promise<{ found: Partial<CopiedLists>; next: ReadBookmark | null }> {
  const { found = {}, hasMore, ...changes } = await pageAt(stripe, bookmark, beganAt);
  if (hasMore) return { found, next: { ...bookmark, ...changes } };
  const list = LISTS[LISTS.indexOf(bookmark.list) + 1];
  return { found, next: list ? { ...bookmark, ...changes, list, after: undefined } : null };
}

async function pageAt(stripe: Stripe, bookmark: ReadBookmark, beganAt: Date): Promise<Page> {
  const recent = {
    ...PAGE,
    starting_after: bookmark.after,
    created: { gte: secondsOf(monthsAfter(beganAt, -bookmark.longestMonths - MONTHS_BACK)) },
  };
  switch (bookmark.list) {
    case 'subscriptions':
      return subscriptions(stripe, bookmark);
    case 'refunds':
    case 'disputes': {
      const page = await stripe[bookmark.list].list(recent);
      const charges = unique([...bookmark.charges, ...page.data.map(({ charge }) => idOf(charge))]);
      return { ...endOf(page), charges };
    }
    case 'charges':
      return nextCharge(stripe, bookmark);
    case 'invoices': {
      const page = await stripe.invoices.list({ status: 'paid', ...recent });
      const oldestEnd = monthsAfter(beganAt, -MONTHS_BACK).toISOString();
      const invoices: CopiedInvoice[] = [];
      for (const invoice of page.data) {
        const copy = await copyOfInvoice(stripe, invoice);
        if (copy.paidAt > oldestEnd || copy.lines.some(({ end }) => end > oldestEnd)) invoices.push(copy);
      }
      const named = invoices.flatMap(({ lines }) => lines.map(({ priceId }) => priceId));
      return { ...endOf(page), found: { invoices }, prices: unique([...bookmark.prices, ...named]) };
    }
    case 'prices':
      return nextPrice(stripe, bookmark);
  }
}

async function subscriptions(stripe: Stripe, { after, prices, longestMonths }: ReadBookmark): Promise<Page> {
  const page = await stripe.subscriptions.list({
    ...PAGE,
    status: 'all',
    starting_after: after,
    expand: ['data.customer'],
  });
  // Nobody ever paid for these.
  const begun = page.data.filter(({ status }) => status !== 'incomplete' && status !== 'incomplete_expired');
  const paid = begun.flatMap(({ items }) => items.data[0]?.price ?? []);
  const lengths = paid.map(termsOf).map((terms) => (terms && monthsOf(terms)) ?? 0);
  const customers = begun.map(({ customer }) => {
    const known = typeof customer === 'string' || customer.deleted ? undefined : customer;
    return { id: idOf(customer) ?? '', email: known?.email ?? '', name: known?.name ?? '' };
  });
  return {
    ...endOf(page),
    found: { customers, subscriptions: begun.map(copyOfSubscription), prices: paid.flatMap(copyOfPrice) },
    prices: unique([...prices, ...paid.map(({ id }) => id)]),
    longestMonths: Math.max(longestMonths, ...lengths),
  };
}

function copyOfSubscription(subscription: Stripe.Subscription): CopiedSubscription {
  const { id, customerId, state, priceId, startedAt, renewsAt, endsAt } = toStoredSubscription(subscription);
  const resumesAt = subscription.pause_collection?.resumes_at;
  return {
    ...{ id, customerId, state, priceId },
    startedAt: startedAt.toISOString(),
    renewsAt: renewsAt?.toISOString() ?? null,
    endsAt: endsAt?.toISOString() ?? null,
    resumesAt: resumesAt ? timeOf(resumesAt) : null,
  };
}

async function copyOfInvoice(stripe: Stripe, invoice: Stripe.Invoice): Promise<CopiedInvoice> {
  const lines = (await chargedLines(stripe, invoice)).flatMap((line): CopiedLine[] => {
    const priceId = idOf(line.pricing?.price_details?.price);
    const kind = line.amount < 0 ? 'credit' : isProration(line) ? 'charge' : 'period';
    return priceId ? [{ priceId, kind, start: timeOf(line.period.start), end: timeOf(line.period.end) }] : [];
  });
  return {
    id: invoice.id,
    customerId: idOf(invoice.customer) ?? '',
    paidAt: timeOf(invoice.status_transitions.paid_at ?? invoice.created),
    cents: invoice.amount_paid,
    lines,
  };
}

/** Asks as every later sync will, so that none takes an earlier refund for news. */
async function nextCharge(stripe: Stripe, { charges: [id, ...charges] }: ReadBookmark): Promise<Page> {
  const customerId = id && idOf((await stripe.charges.retrieve(id)).customer);
  const returns = customerId
    ? [...(await returnedByInvoice(stripe, customerId))].map(([invoiceId, returned]) => ({
        invoiceId,
        customerId,
        cents: returned.returnedCents,
        isDisputeLost: returned.isDisputeLost,
      }))
    : [];
  return { found: { returns }, charges, hasMore: charges.length > 0 };
}

async function nextPrice(stripe: Stripe, { prices: [id, ...prices] }: ReadBookmark): Promise<Page> {
  const rest = { prices, hasMore: prices.length > 0 };
  // Stripe lets an owner delete a plan of the older kind, though it has subscribers. Their copy of it then stands.
  const price = id && (await stripe.prices.retrieve(id, { expand: ['product'] }).catch(unlessMissing));
  return { ...rest, found: { prices: price ? copyOfPrice(price) : [] } };
}

/** Empty for one that is paid once. */
function copyOfPrice(price: Stripe.Price): CopiedPrice[] {
  const { id, product, nickname, metadata } = price;
  const name = [typeof product === 'string' || product.deleted ? '' : product.name, nickname];
  const terms = termsOf(price);
  return terms ? [{ id, terms, name: name.filter(Boolean).join(', '), madeFor: metadata.club_plan }] : [];
}
