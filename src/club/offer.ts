import type { ClubWords } from './club.js';
import type { Edit, LegalPart } from './passages.js';
import {
  centsPerMonth,
  cheapestPlan,
  dollars,
  monthlyPackage,
  price,
  SHIPMENT_DAY,
  type AllPlans,
  type OfferedPlans,
  type Plan,
} from './plans.js';
import type { Switch, Switches } from './switches.js';

/** What the club offers, as its owner last saved it. Each process holds one, which is replaced and never changed. */
export interface Offer extends AllPlans {
  club: ClubWords;
  edits: readonly Edit[];
  /** The day on which the desk last set a price, if it ever has. */
  repricedOn: string | null;
  /** The day on which each legal page last came to read differently, if it ever has. */
  rewordedOn: Record<LegalPart, string | null>;
  switches: Switches;
  /** The day on which each switch was last turned on or off, if it ever was. */
  switchDays: Partial<Record<Switch, string>>;
}

/** The part of the offer that every page carries for the browser, so it is kept small. */
export type PageOffer = Omit<Offer, 'edits' | 'repricedOn' | 'rewordedOn' | 'switchDays'>;

/** A shared page shows nobody's earlier choice, and so needs no retired plan. */
export const pageOfferOf = (
  { club, plans, retiredPlans, switches }: Offer,
  isShared: boolean,
): PageOffer => ({
  club,
  switches,
  plans,
  retiredPlans: isShared ? [] : retiredPlans,
});

const ENDINGS = ['th', 'st', 'nd', 'rd'];
const ordinal = (day: number): string => `${day}${ENDINGS[day > 20 ? day % 10 : day] ?? 'th'}`;

export const PACKAGE_CENTS = Math.round(monthlyPackage.value * 100);

/** What is the same whatever the plans are, as the home page, the FAQ and the terms all quote it. */
export const basics = {
  cardsAMonth: '3-4',
  placesAMonth: '3-4',
  value: dollars(PACKAGE_CENTS),
  shipmentDay: ordinal(SHIPMENT_DAY),
  accountsPerAddress: 2,
} as const;

/** What holds on every plan. */
export const promises = [
  'Free shipping',
  'No commitment',
  'Cancel or pause anytime',
  `Orders ship on the ${basics.shipmentDay}`,
  'Gift cards do not expire',
];

/** The own lines of a new club's plans. They say nothing of prices, which can change under them. */
export const planNotes: Partial<Record<string, string>> = {
  monthly: 'One indie chocolate maker, one hot sauce brand and one coffee roaster per month',
  quarterly: 'A whole season of new places to try',
  'semi-annual': 'Half a year of eating across town',
};

/** What the site's sentences quote of the plans, and what decides whether a sentence is true. */
export interface Figures {
  /** The least that a month costs, as "$15". */
  lowestPrice: string;
  /** How many percent less that is than the cards are worth, or 0. */
  bestSavings: number;
  /** There are several lengths, and each longer plan costs less a month than every shorter one. */
  longerIsCheaper: boolean;
  hasMonthly: boolean;
  planCount: number;
}

const percentBelow = ({ cents, months }: Plan, centsAMonth: number): number =>
  Math.max(0, Math.round((1 - cents / months / centsAMonth) * 100));

export function figuresOf(plans: OfferedPlans): Figures {
  const cheapest = cheapestPlan(plans);
  const isCheaper = plans.flatMap((longer) =>
    plans
      .filter(({ months }) => months < longer.months)
      .map((shorter) => centsPerMonth(longer) < centsPerMonth(shorter)),
  );
  return {
    lowestPrice: dollars(centsPerMonth(cheapest)),
    bestSavings: percentBelow(cheapest, PACKAGE_CENTS),
    longerIsCheaper: isCheaper.length > 0 && !isCheaper.includes(false),
    hasMonthly: plans.some(({ months }) => months === 1),
    planCount: plans.length,
  };
}

/** How many percent less it costs than paying month by month. It is 0 where no plan offers that. */
export function savingsVersusMonthly(plan: Plan, plans: readonly Plan[]): number {
  const monthly = plans.filter(({ months }) => months === 1).map(({ cents }) => cents);
  return monthly.length > 0 ? percentBelow(plan, Math.min(...monthly)) : 0;
}

/** "month" or "3 months", to follow "every". */
export const period = (months: number): string => (months === 1 ? 'month' : `${months} months`);

export const billing = (plan: Plan): string =>
  plan.months === 1 ? 'Billed monthly' : `${price(plan.cents)} every ${plan.months} months`;

export function planFeatures(plan: Plan, plans: readonly Plan[]): string[] {
  const cards = `${monthlyPackage.cards} gift cards`;
  const savings = savingsVersusMonthly(plan, plans);
  return [
    plan.months === 1
      ? `${cards} worth ${basics.value} in total`
      : `${cards} a month, ${dollars(PACKAGE_CENTS * plan.months)} total value`,
    ...(savings > 0 ? [`Save ${savings}% versus monthly`] : []),
    ...(plan.note ? [plan.note] : []),
  ];
}
