import type { ReactElement } from 'react';
import { Field } from '../forms/field.js';
import { Form, Submit } from '../forms/form.js';
import { useForm } from '../forms/use-form.js';

/** For a card whose balance only the partner knows. `token` is the card's own signed link. */
export function NoteForm({ token }: { token: string }): ReactElement {
  const form = useForm('/cards/card/note');
  return (
    <Form form={form} className="card-page__note">
      <input type="hidden" name="token" value={token} />
      <Field name="left" label="Dollars left on it" inputMode="decimal" autoComplete="off" />
      <Submit className="button button--quiet">Note it</Submit>
    </Form>
  );
}
