import type { ReactElement } from 'react';
import { period } from '../../../../src/club/offer.js';
import { planLimits, type Plan } from '../../../../src/club/plans.js';
import { Field } from '../../forms/field.js';

/** Without `plan` they are a new plan's, whose length is asked too. */
export function PlanFields({ plan }: { plan?: Plan }): ReactElement {
  return (
    <>
      <Field name="name" label="Name" limit={planLimits.name} defaultValue={plan?.name} autoComplete="off" />
      <div className="form__row">
        {!plan && (
          <Field
            name="months"
            label="Months"
            inputMode="numeric"
            hint={`How many one bill pays for, up to ${planLimits.months}.`}
          />
        )}
        <Field
          name="price"
          label="Price"
          inputMode="decimal"
          defaultValue={plan && (plan.cents / 100).toFixed(2)}
          hint={
            plan
              ? `In dollars, billed every ${period(plan.months)}. Those who pay already keep their price.`
              : 'In dollars, for all of those months together.'
          }
        />
      </div>
      <Field
        name="note"
        label="Its own line"
        optional
        limit={planLimits.note}
        defaultValue={plan?.note}
        hint="The last line on its ticket. The savings are worked out for you."
      />
    </>
  );
}
