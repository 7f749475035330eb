import Check from 'lucide-react/icons/check';
import type { ReactElement, ReactNode } from 'react';
import { billing } from '../../../src/club/offer.js';
import { centsPerMonth, price, type Plan, type PlanId } from '../../../src/club/plans.js';
import { useOffer } from '../../shell.js';
import { PlanTicket } from '../plan-ticket.js';

export interface PlanChoice {
  planId: PlanId;
  onPlanChange: (id: PlanId) => void;
}

interface ChooserProps extends PlanChoice {
  /** The id of the element around this chooser's waitlist form. */
  formId: string;
}

export function PlanTickets(props: ChooserProps): ReactElement {
  const { plans } = useOffer();
  return (
    <Chooser className="plans" label="Plans">
      {plans.map((plan) => {
        const selected = plan.id === props.planId;
        return (
          <PlanTicket key={plan.id} plan={plan} isSelected={selected}>
            <PlanButton plan={plan} className="button button--quiet" {...props}>
              {selected && <Check size={20} />}
              <span>{selected ? 'Selected' : 'Select Plan'}</span>
              <span className="visually-hidden">{plan.name}</span>
            </PlanButton>
          </PlanTicket>
        );
      })}
    </Chooser>
  );
}

export function CompactPlans(props: ChooserProps): ReactElement {
  const { plans } = useOffer();
  return (
    <Chooser className="compact-plans" label="Plans in brief">
      {plans.map((plan) => (
        <PlanButton key={plan.id} plan={plan} className="compact-plan" {...props}>
          <span className="compact-plan__name">
            <b>{plan.name}</b> <span>{billing(plan)}</span>
          </span>{' '}
          <span className="compact-plan__price">
            <b>{price(centsPerMonth(plan))}</b> <span>per month</span>
          </span>
        </PlanButton>
      ))}
    </Chooser>
  );
}

/** With scripts off, a plan's button asks for the waitlist's own page with that plan chosen. */
function Chooser({
  className,
  label,
  children,
}: {
  className: string;
  label: string;
  children: ReactNode;
}): ReactElement {
  return (
    <form
      className={className}
      aria-label={label}
      action="/waitlist"
      onSubmit={(event) => event.preventDefault()}
    >
      {children}
    </form>
  );
}

function PlanButton({
  plan,
  planId,
  onPlanChange,
  formId,
  ...button
}: ChooserProps & { plan: Plan; className: string; children: ReactNode }): ReactElement {
  function choose(): void {
    onPlanChange(plan.id);
    const form = document.getElementById(formId);
    // Focus moves to the form and not to a field: a phone's keyboard would hide the choice just made.
    form?.focus({ preventScroll: true });
    form?.scrollIntoView({ block: 'nearest' });
  }
  return (
    <button {...button} name="plan" value={plan.id} aria-pressed={plan.id === planId} onClick={choose} />
  );
}
