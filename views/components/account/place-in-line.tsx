import type { ReactElement } from 'react';
import { defaultPlanId, dollars, planById, type PlanId } from '../../../src/club/plans.js';
import { Form, Submit } from '../forms/form.js';
import { Select } from '../forms/select.js';
import { useForm } from '../forms/use-form.js';
import { PlaceTicket } from '../waitlist/place-ticket.js';
import { planOptions } from '../waitlist/plan-options.js';

export interface Line {
  place: number;
  planId: PlanId;
  invited: boolean;
}

export function PlaceInLine({ place, planId, invited }: Line): ReactElement {
  const { name, pricePerMonth } = planById(planId);
  return (
    <section className="card account__line">
      <div className="stack">
        <h2>{invited ? 'A place has opened for you' : 'Your place in line'}</h2>
        <p>
          You chose {name}, at {dollars(pricePerMonth)} a month.{' '}
          {invited
            ? 'Our invitation email says what to do next.'
            : 'Nothing is charged while you wait. We will write when a place opens.'}
        </p>
      </div>
      <PlaceTicket place={place} planId={planId} />
    </section>
  );
}

export function JoinLine(): ReactElement {
  return (
    <section className="card account__line">
      <div className="stack">
        <h2>Save your place in line</h2>
        <p>Your address is already confirmed, so one click does it. Nothing is charged.</p>
      </div>
      <Form form={useForm('/account/waitlist')}>
        <Select name="plan" label="Your plan" options={planOptions} defaultValue={defaultPlanId} />
        <Submit pendingLabel="Joining...">Join the Waitlist</Submit>
      </Form>
    </section>
  );
}
