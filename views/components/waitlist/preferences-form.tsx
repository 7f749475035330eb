import type { ReactElement } from 'react';
import { consentWording } from '../../../src/club/consent.js';
import type { PlanId } from '../../../src/club/plans.js';
import { fieldLimits } from '../../../src/club/text.js';
import { Checkbox } from '../forms/checkbox.js';
import { Field } from '../forms/field.js';
import { Form, Submit } from '../forms/form.js';
import { useForm } from '../forms/use-form.js';
import { PlanSelect } from './plan-select.js';

export interface PreferencesProps {
  /** Empty on the account page, where the session says whose entry it is. */
  token: string;
  name: string;
  zip: string;
  planId: PlanId;
  marketingConsent: boolean;
  /** Posted back, so that the server can tell what was changed. */
  shown: string;
}

interface Props extends PreferencesProps {
  action: string;
  button: string;
  /** A member changes their plan at Stripe, and not here. */
  isMember?: boolean;
}

/** Opened from a mailed link, it posts as a plain form: if the link has expired meanwhile, the answer is a page. */
export function PreferencesForm({
  action,
  button,
  token,
  name,
  zip,
  planId,
  marketingConsent,
  shown,
  isMember,
}: Props): ReactElement {
  return (
    <Form form={useForm(action)} plain={token !== ''}>
      {token && <input type="hidden" name="token" value={token} />}
      <input type="hidden" name="shown" value={shown} />
      <div className="form__row">
        <Field
          name="name"
          label="Name"
          autoComplete="name"
          optional
          limit={fieldLimits.name}
          defaultValue={name}
        />
        <Field
          name="zip"
          label="ZIP code"
          autoComplete="postal-code"
          inputMode="numeric"
          optional
          defaultValue={zip}
        />
      </div>
      {isMember ? <input type="hidden" name="plan" value={planId} /> : <PlanSelect planId={planId} isSaved />}
      <Checkbox name="marketingConsent" label={consentWording.waitlist} defaultChecked={marketingConsent} />
      <Submit>{button}</Submit>
    </Form>
  );
}
