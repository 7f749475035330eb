import type { ReactNode } from 'react';
import { Field } from '../forms/field.js';
import { useEnclosingForm } from '../forms/form.js';

/** After a restore, lets money that is entered again go back to its own month. A refused form keeps it. */
export function LostDayField({ isOnHold }: { isOnHold?: boolean }): ReactNode {
  const { failed } = useEnclosingForm();
  return (
    (isOnHold || failed?.values.day !== undefined) && (
      <Field
        name="day"
        label="Day of the lost entry"
        type="date"
        optional
        hint="If the restore lost it. The money then goes back to its own month."
      />
    )
  );
}
