import type { ReactElement } from 'react';
import { Field } from '../../forms/field.js';
import { Form, Submit } from '../../forms/form.js';
import { useForm } from '../../forms/use-form.js';

export function WithdrawalForm({ id, asksAmount }: { id: string; asksAmount: boolean }): ReactElement {
  return (
    <Form form={useForm(`/admin/gifts/${id}/withdrawal`)}>
      {asksAmount && (
        <Field
          name="amount"
          label="What you paid back, in dollars"
          inputMode="decimal"
          autoComplete="off"
          optional
        />
      )}
      <Submit>Yes, take it back</Submit>
    </Form>
  );
}
