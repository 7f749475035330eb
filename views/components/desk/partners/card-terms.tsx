import type { ReactElement } from 'react';
import { Field } from '../../forms/field.js';

export interface TypedTerms {
  value: string;
  expires: string;
}

/** The fields for what cards are worth, and until when. */
export function CardTerms({ valueHint, typed }: { valueHint: string; typed?: TypedTerms }): ReactElement {
  return (
    <div className="form__row">
      <Field
        name="value"
        label="Value of each card"
        hint={valueHint}
        defaultValue={typed?.value}
        inputMode="decimal"
        autoComplete="off"
      />
      <Field
        name="expires"
        label="Last day"
        type="date"
        hint="Only if the cards expire."
        defaultValue={typed?.expires}
        optional
      />
    </div>
  );
}
