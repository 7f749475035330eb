import Lock from 'lucide-react/icons/lock';
import type { ReactElement } from 'react';
import { counted } from '../../../src/club/counted.js';
import { basics, billing } from '../../../src/club/offer.js';
import {
  centsPerMonth,
  dollars,
  monthlyPackage,
  planFrom,
  price,
  type Plan,
  type PlanId,
} from '../../../src/club/plans.js';
import { FactList } from '../../components/fact-list.js';
import { Form, Submit } from '../../components/forms/form.js';
import { useForm } from '../../components/forms/use-form.js';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';
import { useOffer } from '../../shell.js';

interface Dates {
  nextPackage: string;
  /** By plan. */
  renewals: Record<string, string>;
}

interface Props {
  token?: string;
  planId?: PlanId;
  email?: string;
  monthsLeft?: number;
  dates?: Dates;
  /** When their place passes on, if it does. */
  keptUntil?: string;
}

export const head: Head = { title: 'Choose your plan', sheets: ['membership'] };

export default function PlansPage({
  token,
  planId,
  email,
  monthsLeft = 0,
  dates,
  keptUntil,
}: Props): ReactElement {
  const { plans } = useOffer();
  const chosen = planFrom(plans, planId);
  const cards = `At least ${monthlyPackage.cards} gift cards worth ${basics.value} every month`;
  return (
    <SmallPage title="Your table is ready" lead={email ? `${cards}, sent to ${email}.` : `${cards}.`}>
      {keptUntil && (
        <p>
          We keep your place until <strong>{keptUntil}</strong>, Portland time.
        </p>
      )}
      <Form form={useForm('/membership/checkout')}>
        {token && <input type="hidden" name="token" value={token} />}
        <fieldset className="plan-options">
          <legend>Choose your plan</legend>
          {plans.map((plan) => (
            <PlanOption
              key={plan.id}
              plan={plan}
              isChosen={plan === chosen}
              dates={dates}
              isFirst={monthsLeft === 0}
            />
          ))}
        </fieldset>
        {monthsLeft > 0 && (
          <p>{`The new months are added to the ${counted(monthsLeft, 'month')} that you have left.`}</p>
        )}
        <p>
          <strong>Your plan renews by itself until you cancel.</strong> Cancel or pause anytime, from your
          membership page or by writing to us, and keep every month that you paid for. By paying, you agree to
          our <a href="/terms-of-service">terms</a>.
        </p>
        <Submit pendingLabel="Opening Stripe...">Continue to payment</Submit>
        <p className="membership__note">
          <Lock size={16} /> You pay on Stripe’s own page. We never see your card.
        </p>
      </Form>
    </SmallPage>
  );
}

/** The stylesheet shows the facts of the chosen plan only, so choosing needs no script. */
function PlanOption({
  plan,
  isChosen,
  isFirst,
  dates,
}: {
  plan: Plan;
  isChosen: boolean;
  isFirst: boolean;
  dates?: Dates;
}): ReactElement {
  const renewal = dates?.renewals[plan.id] ?? `In ${counted(plan.months, 'month')}`;
  return (
    <div className="plan-option">
      <label className="plan-radio ticket__body">
        <input type="radio" name="plan" value={plan.id} defaultChecked={isChosen} />
        <span className="plan-option__name">
          <b>{plan.name}</b> {billing(plan)}
        </span>{' '}
        <span className="plan-option__price">
          <b>{dollars(centsPerMonth(plan))}</b> a month
        </span>
      </label>
      <div className="ticket__stub">
        <FactList
          facts={{
            'You pay today': price(plan.cents),
            [isFirst ? 'First package' : 'Next package']:
              dates?.nextPackage ?? `On the ${basics.shipmentDay}`,
            Renews: `${renewal}, at ${price(plan.cents)}`,
          }}
        />
      </div>
    </div>
  );
}
