import type { ReactElement, ReactNode } from 'react';
import { billing, planFeatures } from '../../src/club/offer.js';
import { centsPerMonth, price, type Plan } from '../../src/club/plans.js';
import { useOffer } from '../shell.js';
import { CheckList } from './check-list.js';

interface Props {
  plan: Plan;
  isSelected?: boolean;
  /** What stands on its stub. */
  children: ReactNode;
}

export function PlanTicket({ plan, isSelected, children }: Props): ReactElement {
  const { plans } = useOffer();
  return (
    <div className={isSelected ? 'plan plan--selected' : 'plan'}>
      <div className="ticket__body">
        <h3>{plan.name}</h3>
        <p className="plan__price">
          <b>{price(centsPerMonth(plan))}</b> per month
        </p>
        <p className="plan__billing">{billing(plan)}</p>
        <CheckList className="plan__features" lines={planFeatures(plan, plans)} />
      </div>
      <div className="ticket__stub">{children}</div>
      {plan.isPopular && plans.length > 1 && <p className="plan__flag eyebrow">Most popular</p>}
    </div>
  );
}
