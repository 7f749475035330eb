import type { ReactElement } from 'react';
import { Field } from '../../forms/field.js';
import { Form, Submit } from '../../forms/form.js';
import { useForm } from '../../forms/use-form.js';

export interface ShownLetter {
  id: string;
  /** The fingerprint of the draft as it is shown, so that no other text can be sent in its place. */
  seen?: string;
}

export function LetterScheduleForm({ id, seen }: ShownLetter): ReactElement {
  const form = useForm(`/admin/letters/${id}/schedule`);
  return (
    <Form form={form} seen={seen}>
      <Field name="sendAt" label="Date and time in Portland" type="datetime-local" />
      <Submit>Schedule it</Submit>
    </Form>
  );
}
