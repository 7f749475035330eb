import { useEffect, useEffectEvent, useRef, useState, type ReactElement } from 'react';
import type { Arrival } from '../../src/club/arrival.js';
import { consentWording } from '../../src/club/consent.js';
import { centsPerMonth, dollars, planFrom, type PlanId } from '../../src/club/plans.js';
import { fieldLimits } from '../../src/club/text.js';
import { useOffer } from '../shell.js';
import { Checkbox } from './forms/checkbox.js';
import { Done } from './forms/done.js';
import { Field } from './forms/field.js';
import { Form, Submit } from './forms/form.js';
import { useForm } from './forms/use-form.js';
import { ArrivalFields } from './waitlist/arrival.js';

const ACTION = '/waitlist';

interface Props {
  /** What the chooser above has selected. */
  planId?: PlanId;
  /** The field that asks for a plan, on a page with no chooser. */
  children?: ReactElement;
  /** The home page has two of these forms, which share their text and their result. */
  second?: boolean;
  /** How the visitor found the club. Left out on a cached page, where the browser fills it in. */
  arrival?: Arrival;
}

export function WaitlistForm({ planId, children, second = false, arrival }: Props): ReactElement {
  const form = useForm(ACTION);
  // After a plain post, the first copy is the one in view.
  const [answeredHere, setAnsweredHere] = useState(!second && form.done !== undefined);
  const root = useRef<HTMLDivElement>(null);

  // What was entered before hydration raised no event that React saw.
  const catchUp = useEffectEvent(() => {
    root.current?.querySelectorAll('input').forEach((input) => {
      if (input.type === 'checkbox' ? input.checked : input.value) copyToOtherForm(input);
    });
  });
  useEffect(() => catchUp(), []);

  if (form.done) {
    return (
      <Done title="Check your email" mailed to={form.done.detail} takesFocus={answeredHere}>
        <p>
          Look for our email at <strong>{form.done.detail}</strong>. Its link saves your place in line.
          Nothing is charged, and we will write when a place opens.
        </p>
        <a
          href={ACTION}
          onClick={(event) => {
            setAnsweredHere(false);
            form.reset(event);
          }}
        >
          Use a different address
        </a>
      </Done>
    );
  }

  return (
    <div ref={root} onInput={({ target }) => copyToOtherForm(target)} onSubmit={() => setAnsweredHere(true)}>
      <Form form={form} label={second ? 'Join the waitlist from here' : 'Join the waitlist'}>
        <div className="form__row">
          <Field name="name" label="Name" autoComplete="name" limit={fieldLimits.name} />
          <Field name="email" label="Email" type="email" autoComplete="email" limit={fieldLimits.email} />
        </div>
        <div className="form__row">
          <Field name="zip" label="ZIP code" autoComplete="postal-code" inputMode="numeric" optional />
          {children ?? <ChosenPlan planId={planId} />}
        </div>
        <Checkbox name="marketingConsent" label={consentWording.waitlist} />
        <ArrivalFields fromServer={arrival} />
        <Submit pendingLabel="Joining...">Join the Waitlist</Submit>
        <p className="field__hint">Nothing is charged. We will write when a place opens.</p>
      </Form>
    </div>
  );
}

function ChosenPlan({ planId }: Pick<Props, 'planId'>): ReactElement {
  const plan = planFrom(useOffer().plans, planId);
  return (
    <p className="chosen-plan">
      <input type="hidden" name="plan" value={plan.id} />
      <b>{plan.name}</b> {`${dollars(centsPerMonth(plan))} a month, once you’re in`}
    </p>
  );
}

function copyToOtherForm(source: EventTarget): void {
  if (!(source instanceof HTMLInputElement)) return;
  document
    .querySelectorAll<HTMLInputElement>(`form[action="${ACTION}"] input[name="${source.name}"]`)
    .forEach((other) => {
      if (other !== source) Object.assign(other, { value: source.value, checked: source.checked });
    });
}
