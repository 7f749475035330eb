import type { AllPlans } from '../../../src/club/plans.js';

/** For the desk's menus, where people who chose a retired plan can still be found. */
export const planOptions = ({ plans, retiredPlans }: AllPlans): Record<string, string> =>
  Object.fromEntries([
    ...plans.map(({ id, name }) => [id, name] as const),
    ...retiredPlans.map(({ id, name }) => [id, `${name} (retired)`] as const),
  ]);
