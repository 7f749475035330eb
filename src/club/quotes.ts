import { basics, figuresOf, period, type Offer } from './offer.js';
import { centsPerMonth, dollars, monthlyPackage, price } from './plans.js';

/** What a text writes in place of a fact, so that it follows the fact. Edited texts store these: never rename one. */
export const quoted = {
  name: '{{club name}}',
  supportEmail: '{{support email}}',
  lowestPrice: '{{lowest price}}',
  bestSavings: '{{best savings}}',
  prices: '{{prices}}',
  planList: '{{plan list}}',
  value: '{{card value}}',
  leastCards: '{{least cards}}',
  cardsAMonth: '{{cards a month}}',
  placesAMonth: '{{places a month}}',
  shipmentDay: '{{shipment day}}',
  accountsPerAddress: '{{accounts per address}}',
} as const;

/** What each placeholder stands for. */
export type Quotes = Record<string, string>;

export function quotesOf({ club, plans, retiredPlans }: Offer, supportEmail: string): Quotes {
  const { lowestPrice, bestSavings } = figuresOf(plans);
  const facts: Record<(typeof quoted)[keyof typeof quoted], string> = {
    [quoted.name]: club.name,
    [quoted.supportEmail]: supportEmail,
    [quoted.lowestPrice]: lowestPrice,
    [quoted.bestSavings]: `${bestSavings}%`,
    [quoted.prices]: new Intl.ListFormat('en-US').format(
      plans.map((plan) => `${dollars(centsPerMonth(plan))} a month on ${plan.name}`),
    ),
    [quoted.planList]: plans
      .map(({ name, cents, months }) => `\n- ${name}: ${price(cents)} every ${period(months)}\n`)
      .join(''),
    [quoted.value]: basics.value,
    [quoted.leastCards]: String(monthlyPackage.cards),
    [quoted.cardsAMonth]: basics.cardsAMonth,
    [quoted.placesAMonth]: basics.placesAMonth,
    [quoted.shipmentDay]: basics.shipmentDay,
    [quoted.accountsPerAddress]: String(basics.accountsPerAddress),
  };
  const planPrices = [...plans, ...retiredPlans].map(
    ({ id, cents }) => [`{{price of ${id}}}`.toLowerCase(), dollars(cents)] as const,
  );
  return { ...facts, ...Object.fromEntries(planPrices) };
}

const PLACEHOLDER = /\{\{([^{}\n]*)\}\}/g;

/** Capitals and stray spaces make no difference. */
const quoteOf = (quotes: Quotes, inside: string): string | undefined =>
  quotes[`{{${inside.trim().replace(/\s+/g, ' ').toLowerCase()}}}`];

export const withQuotes = (text: string, quotes: Quotes): string =>
  text.replace(PLACEHOLDER, (whole, inside: string) => quoteOf(quotes, inside) ?? whole);

/** The first thing in braces that would be left as it stands: a misspelled placeholder, or one that lost a brace. */
export function unknownQuote(text: string, quotes: Quotes): string | undefined {
  const rest = text.replace(PLACEHOLDER, (whole, inside: string) => (quoteOf(quotes, inside) ? '' : whole));
  const braced = [...rest.matchAll(/\{+([^{}\n]{0,40})\}*/g)];
  return braced.find(([whole, inside = '']) => whole.startsWith('{{') || quoteOf(quotes, inside))?.[0];
}
