import type Stripe from 'stripe';
import type { ClubWords } from '../../club/club.js';
import { leavingAnswers } from '../../club/leaving.js';
import type { Offer } from '../../club/offer.js';
import type { Plan } from '../../club/plans.js';
import { everyPage, idOf, PAGE } from './stripe-objects.js';

// What the club sets up at Stripe by itself, the first time that it is needed.

/**
 * A price at Stripe cannot be changed, so a plan with a new amount or length gets a new one. `interval` is for a
 * subscriber whose price counts in years: Stripe bills a change of interval at once, even to twelve months.
 */
export async function priceOf(
  stripe: Stripe,
  plan: Plan,
  club: ClubWords,
  interval: 'month' | 'year' = 'month',
): Promise<Stripe.Price> {
  const isInYears = interval === 'year';
  const key = `cart-and-table_${plan.id}_${plan.months}_${plan.cents}${isInYears ? '_year' : ''}`;
  const name = `${club.name}: ${plan.name}`;
  const [known] = (await stripe.prices.list({ lookup_keys: [key], active: true })).data;
  if (known) return known.metadata.club_name === name ? known : rename(stripe, known, name);
  return stripe.prices.create({
    currency: 'usd',
    unit_amount: plan.cents,
    recurring: { interval, interval_count: isInYears ? plan.months / 12 : plan.months },
    product_data: { name },
    metadata: { club_plan: plan.id, club_name: name },
    lookup_key: key,
    // Takes the key over from a price that the owner archived, or that another process made at this same moment.
    transfer_lookup_key: true,
  });
}

/** Checkout and the portal show the product's name. The price notes the last one given, so that one typed at Stripe lasts. */
async function rename(stripe: Stripe, { id, product }: Stripe.Price, name: string): Promise<Stripe.Price> {
  await stripe.products.update(idOf(product) ?? '', { name });
  return stripe.prices.update(id, { metadata: { club_name: name } });
}

/** The id of a portal that offers the club's present plans, begins a new period with each change, and never prorates. */
export async function portalConfiguration(stripe: Stripe, { club, plans }: Offer): Promise<string> {
  const prices = await Promise.all(plans.map((plan) => priceOf(stripe, plan, club)));
  // The last words keep a portal that leaves the anchor alone, or asks no reason, from being taken for this one.
  const offered = [...prices.map(({ id }) => id), 'anchor-now', 'asks-why'].join(' ');
  const all = await everyPage(stripe.billingPortal.configurations.list({ active: true, ...PAGE }));
  const known = all.find(({ metadata }) => metadata?.club_prices === offered);
  if (known) return known.id;
  const { id } = await stripe.billingPortal.configurations.create({
    name: club.name,
    metadata: { club_prices: offered },
    features: {
      invoice_history: { enabled: true },
      payment_method_update: { enabled: true },
      subscription_cancel: {
        enabled: true,
        mode: 'at_period_end',
        proration_behavior: 'none',
        cancellation_reason: { enabled: true, options: Object.keys(leavingAnswers) },
      },
      subscription_update: {
        enabled: true,
        default_allowed_updates: ['price'],
        proration_behavior: 'none',
        billing_cycle_anchor: 'now',
        products: prices.map((price) => ({
          product: idOf(price.product) ?? '',
          prices: [price.id],
          adjustable_quantity: { enabled: false },
        })),
      },
    },
  });
  return id;
}
