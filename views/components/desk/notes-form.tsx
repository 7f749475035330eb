import type { ReactElement } from 'react';
import { fieldLimits } from '../../../src/club/text.js';
import { Field } from '../forms/field.js';
import { Form, Submit } from '../forms/form.js';
import { useForm } from '../forms/use-form.js';

export interface Notes {
  notes: string;
  seen: string;
}

export function NotesForm({ action, notes, seen }: { action: string } & Partial<Notes>): ReactElement {
  return (
    <Form form={useForm(action)} seen={seen}>
      <Field
        name="notes"
        label="Notes"
        hint="Only operators see these."
        rows={5}
        optional
        limit={fieldLimits.longText}
        defaultValue={notes}
      />
      <noscript>
        <p className="field__hint">Save them before you press anything else, or they are lost.</p>
      </noscript>
      <Submit className="button button--quiet">Save notes</Submit>
    </Form>
  );
}
