import type { ReactElement } from 'react';
import { Field } from '../../forms/field.js';
import { Form, Submit } from '../../forms/form.js';
import { useForm } from '../../forms/use-form.js';
import { LostDayField } from '../lost-day-field.js';

const buttons = { withdrawal: 'Yes, take it back', settlement: 'It is settled' };

interface Props {
  id: string;
  form: keyof typeof buttons;
  asksAmount?: boolean;
  isOnHold?: boolean;
}

/** Takes a gift back, or settles its failed refund. */
export function PaidBackForm({ id, form, asksAmount = true, isOnHold }: Props): ReactElement {
  return (
    <Form form={useForm(`/admin/gifts/${id}/${form}`)}>
      {asksAmount && (
        <Field
          name="amount"
          label="What you paid back, in dollars"
          inputMode="decimal"
          autoComplete="off"
          optional
        />
      )}
      {asksAmount && <LostDayField isOnHold={isOnHold} />}
      <Submit>{buttons[form]}</Submit>
    </Form>
  );
}
