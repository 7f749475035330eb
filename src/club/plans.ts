/** What every member gets each month, on any plan. `value` is in dollars. */
export const monthlyPackage = { cards: 3, value: 36 } as const;

/** The day of the month on which cards go out. */
export const SHIPMENT_DAY = 15;

/**
 * A new club's plans. An edit here applies to whatever the desk has not changed. `price` is what one bill comes to,
 * in dollars. Pages, mails and services read the `Offer`, and not this list.
 */
export const firstPlans = [
  { id: 'monthly', name: 'Monthly Discovery', months: 1, price: 25, isPopular: false },
  { id: 'quarterly', name: 'Quarterly Discovery', months: 3, price: 57, isPopular: true },
  { id: 'semi-annual', name: 'Semi-Annual Discovery', months: 6, price: 90, isPopular: false },
] as const;

export const planLimits = { onOffer: 5, months: 12, name: 40, note: 120 } as const;

export type PlanId = string;

export interface Plan {
  id: PlanId;
  name: string;
  months: number;
  /** What one bill comes to. */
  cents: number;
  /** Its own line on its ticket. It may be empty. */
  note: string;
  isPopular: boolean;
}

/** The plans on offer, in their order. There is always one. */
export type OfferedPlans = readonly [Plan, ...Plan[]];

export interface AllPlans {
  plans: OfferedPlans;
  /** At their last price. Waitlist entries, subscriptions and waiting mail can still name them. */
  retiredPlans: readonly Plan[];
}

export const everyPlan = ({ plans, retiredPlans }: AllPlans): Plan[] => [...plans, ...retiredPlans];

export const findPlan = (all: AllPlans, id: unknown): Plan | undefined =>
  everyPlan(all).find((plan) => plan.id === id);

/** An earlier release may have stored the id of a plan that has since left `firstPlans`. */
export const planName = (all: AllPlans, id: PlanId): string => findPlan(all, id)?.name ?? id;

export const defaultPlan = (plans: OfferedPlans): Plan =>
  plans.find(({ isPopular }) => isPopular) ?? plans[0];

/** The plan on offer that `id` names, or else the default one. */
export const planFrom = (plans: OfferedPlans, id: unknown): Plan =>
  plans.find((plan) => plan.id === id) ?? defaultPlan(plans);

export const centsPerMonth = ({ cents, months }: Plan): number => Math.round(cents / months);

export const cheapestPlan = (plans: OfferedPlans): Plan =>
  plans.reduce((cheapest, plan) => (centsPerMonth(plan) < centsPerMonth(cheapest) ? plan : cheapest));

/** "$19.00", for a price. */
export const price = (cents: number): string => `$${(cents / 100).toFixed(2)}`;

/** "$36", for running text. Unlike `money`, it spares the home page the loading of a number formatter. */
export const dollars = (cents: number): string => price(cents).replace(/\.00$/, '');
