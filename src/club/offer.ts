import {
  dollars,
  lowestMonthlyPrice,
  monthlyPackage,
  price,
  SHIPMENT_DAY,
  type Plan,
  type PlanId,
} from './plans.js';

const ENDINGS = ['th', 'st', 'nd', 'rd'];
const ordinal = (day: number): string => `${day}${ENDINGS[day > 20 ? day % 10 : day] ?? 'th'}`;

/** The offer in words, as the home page, the FAQ and the terms all quote it. */
export const offer = {
  cardsAMonth: '3-4',
  placesAMonth: '3-4',
  value: dollars(monthlyPackage.value),
  lowestPrice: dollars(lowestMonthlyPrice),
  shipmentDay: ordinal(SHIPMENT_DAY),
  accountsPerAddress: 2,
} as const;

/** What holds on every plan. */
export const promises = [
  'Free shipping',
  'No commitment',
  'Cancel or pause anytime',
  `Orders ship on the ${offer.shipmentDay}`,
  'Gift cards do not expire',
];

/** Each plan's own line on its ticket, below those that are worked out from its price. */
const planNotes: Record<PlanId, string> = {
  monthly: 'One indie chocolate maker, one hot sauce brand and one coffee roaster per month',
  quarterly: 'A whole season of new places to try',
  'semi-annual': 'Half a year at our lowest price',
};

export const billing = (plan: Plan): string =>
  plan.months === 1 ? 'Billed monthly' : `${price(plan.price)} every ${plan.months} months`;

export function planFeatures(plan: Plan): string[] {
  const cards = `${monthlyPackage.cards} gift cards`;
  return [
    ...(plan.months === 1
      ? [`${cards} worth ${offer.value} in total`]
      : [`${cards} a month, ${dollars(plan.totalValue)} total value`]),
    ...(plan.savingsVersusMonthly > 0 ? [`Save ${plan.savingsVersusMonthly}% versus monthly`] : []),
    planNotes[plan.id],
  ];
}
