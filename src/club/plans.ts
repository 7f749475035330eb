/** What every member gets each month, on any plan. `value` is in dollars. */
export const monthlyPackage = { cards: 3, value: 36 } as const;

/** The day of the month on which cards go out. */
export const SHIPMENT_DAY = 15;

/** `price` is what one bill comes to, in dollars. Every other figure on the site follows from these. */
const offers = [
  { id: 'monthly', name: 'Monthly Discovery', months: 1, price: 25, isPopular: false },
  { id: 'quarterly', name: 'Quarterly Discovery', months: 3, price: 57, isPopular: true },
  { id: 'semi-annual', name: 'Semi-Annual Discovery', months: 6, price: 90, isPopular: false },
] as const;

type Offer = (typeof offers)[number];
export type PlanId = Offer['id'];

export interface Plan {
  id: PlanId;
  name: string;
  months: number;
  price: number;
  isPopular: boolean;
  pricePerMonth: number;
  /** What the cards of one billing period are worth. */
  totalValue: number;
  /** Percent less than paying month by month. */
  savingsVersusMonthly: number;
  /** Percent less than the cards are worth. */
  savingsOnValue: number;
}

const percentBelow = (price: number, baseline: number): number => Math.round((1 - price / baseline) * 100);

function toPlan(offer: Offer): Plan {
  const pricePerMonth = offer.price / offer.months;
  return {
    ...offer,
    pricePerMonth,
    totalValue: monthlyPackage.value * offer.months,
    savingsVersusMonthly: percentBelow(pricePerMonth, offers[0].price),
    savingsOnValue: percentBelow(pricePerMonth, monthlyPackage.value),
  };
}

export const plans: readonly Plan[] = offers.map(toPlan);
export const planIds: readonly PlanId[] = offers.map(({ id }) => id);
export const defaultPlanId: PlanId = 'quarterly';
export const lowestMonthlyPrice = Math.min(...plans.map((plan) => plan.pricePerMonth));
export const bestSavings = Math.max(...plans.map((plan) => plan.savingsOnValue));

/** The plan that `value` names, or else the default one. */
export const planIdFrom = (value: unknown): PlanId => planIds.find((id) => id === value) ?? defaultPlanId;

export function planById(id: PlanId): Plan {
  const plan = plans.find((candidate) => candidate.id === id);
  if (!plan) throw new Error(`The plan "${id}" is stored, but no longer offered`);
  return plan;
}

/** "$19.00", for a price. */
export const price = (amount: number): string => `$${amount.toFixed(2)}`;

/** "$36", for running text. Cents show only where there are some. */
export const dollars = (amount: number): string => price(amount).replace(/\.00$/, '');
