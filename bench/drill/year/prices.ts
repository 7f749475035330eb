import type { Entries } from './audit/evidence.js';
import type { Club } from './club.js';

type Plan = Entries['offers'][number]['plans'][number];

const MONTHLY = { id: 'monthly', months: 1, cents: 2500 };
const QUARTERLY = { id: 'quarterly', months: 3, cents: 5700 };
const SEMI_ANNUAL = { id: 'semi-annual', months: 6, cents: 9000 };
export const FIRST_PLANS = [MONTHLY, QUARTERLY, SEMI_ANNUAL];

export const plansOnOffer = ({ diary }: Club): Plan[] => diary.offers.at(-1)?.plans ?? [];

export const anyPlan = (club: Club): Plan => club.random.shuffled(plansOnOffer(club))[0] ?? MONTHLY;

/** Two prices rise and the third plan is retired. Monthly subscribers get notice, and the others keep what they have. */
export async function raisePrices({ desk, diary }: Club): Promise<void> {
  const plans = [
    { ...MONTHLY, cents: 2700 },
    { ...QUARTERLY, cents: 6100 },
  ];
  for (const { id, cents } of plans) await desk.post(`/admin/plans/${id}`, { price: String(cents / 100) });
  await desk.post(`/admin/plans/${SEMI_ANNUAL.id}/retirement`);
  diary.offers.push({ from: diary.now, plans });
  await desk.post(`/admin/plans/${MONTHLY.id}/price-notice`);
}
