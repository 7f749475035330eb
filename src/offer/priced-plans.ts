import type { EntityManager } from 'typeorm';
import type { AllPlans, Plan } from '../club/plans.js';
import type { StoredPlan } from './stored-plan.entity.js';

/** A plan with the price that is in force. */
export interface PricedPlan extends StoredPlan, Plan {
  isPricedAtDesk: boolean;
}

/** Every plan, in the site's order. */
export const readPlans = (manager: EntityManager): Promise<PricedPlan[]> =>
  manager.query(
    `SELECT plan.id, name, note, is_popular AS "isPopular", position, is_retired AS "isRetired",
       plan.is_from_desk AS "isFromDesk", changed_at_desk AS "changedAtDesk",
       months, cents, price.is_from_desk AS "isPricedAtDesk"
     FROM plans AS plan, LATERAL (SELECT * FROM plan_prices WHERE plan_id = plan.id ORDER BY id DESC LIMIT 1) AS price
     ORDER BY position, plan.id`,
  );

/** Changes take turns, since the rules are about all plans together. Readers are not held up. */
export async function lockPlans(transaction: EntityManager): Promise<PricedPlan[]> {
  await transaction.query('LOCK TABLE plans IN SHARE ROW EXCLUSIVE MODE');
  return readPlans(transaction);
}

export const onOffer = (plans: PricedPlan[]): PricedPlan[] => plans.filter(({ isRetired }) => !isRetired);

export function sortOut(all: PricedPlan[]): AllPlans {
  const [first, ...others] = onOffer(all).map(toPlan);
  if (!first) throw new Error('No plan is on offer');
  const retired = all
    .filter(({ isRetired }) => isRetired)
    .map((plan) => ({ ...toPlan(plan), isPopular: false }));
  return { plans: [first, ...others], retiredPlans: retired };
}

const toPlan = ({ id, name, months, cents, note, isPopular }: Plan): Plan => ({
  id,
  name,
  months,
  cents,
  note,
  isPopular,
});
