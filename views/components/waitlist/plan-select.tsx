import type { ReactElement } from 'react';
import { centsPerMonth, dollars, planFrom, planName, type PlanId } from '../../../src/club/plans.js';
import { useOffer } from '../../shell.js';
import { Select } from '../forms/select.js';

interface Props {
  label?: string;
  /** The one to start at, in place of the default plan. */
  planId?: PlanId;
  /** It is an entry's saved choice, which stays until they change it, even when the plan is retired. */
  isSaved?: boolean;
}

/** For a form with no tickets beside it, so each choice has its price. */
export function PlanSelect({ label = 'Your plan', planId, isSaved }: Props): ReactElement {
  const offer = useOffer();
  const options = Object.fromEntries(
    offer.plans.map((plan) => [plan.id, `${plan.name}, ${dollars(centsPerMonth(plan))}/mo`]),
  );
  const chosen = isSaved && planId ? planId : planFrom(offer.plans, planId).id;
  options[chosen] ??= `${planName(offer, chosen)}, no longer offered`;
  return <Select name="plan" label={label} options={options} defaultValue={chosen} />;
}
