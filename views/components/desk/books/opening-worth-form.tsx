import type { ReactElement } from 'react';
import { Field } from '../../forms/field.js';
import { Form, Submit } from '../../forms/form.js';
import { useForm } from '../../forms/use-form.js';

export function OpeningWorthForm(): ReactElement {
  return (
    <Form form={useForm('/admin/books/openings')}>
      <Field
        name="amount"
        label="What one of those months is worth, in dollars"
        autoComplete="off"
        inputMode="decimal"
        hint="For all of them, and for good. If they paid different prices, import their list again with the amounts."
      />
      <Submit className="button button--quiet">Fill it in</Submit>
    </Form>
  );
}
