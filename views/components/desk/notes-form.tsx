import type { ReactElement } from 'react';
import { fieldLimits } from '../../../src/club/text.js';
import { Field } from '../forms/field.js';
import { Form, Submit } from '../forms/form.js';
import { useForm } from '../forms/use-form.js';

export function NotesForm({ action, notes }: { action: string; notes?: string }): ReactElement {
  return (
    <Form form={useForm(action)}>
      <Field
        name="notes"
        label="Notes"
        hint="Only operators see these."
        rows={5}
        optional
        limit={fieldLimits.longText}
        defaultValue={notes}
      />
      <Submit className="button button--quiet">Save notes</Submit>
    </Form>
  );
}
