import type { ReactElement } from 'react';
import { Checkbox } from '../../forms/checkbox.js';
import { Field } from '../../forms/field.js';
import { Form, Submit } from '../../forms/form.js';
import { useForm } from '../../forms/use-form.js';

export interface Addressed {
  id: string;
  email: string;
}

export function AddressForm({ id, email }: Addressed): ReactElement {
  const form = useForm(`/admin/people/${id}/address`);
  return (
    <Form form={form} seen={email}>
      <Field
        name="email"
        label="The right email address"
        type="email"
        autoComplete="off"
        hint="All their records and unsent mail move to it, and whatever is still to be confirmed gets a new link. Links in the old mailbox can then only unsubscribe."
      />
      <Checkbox name="merge" label="If the club knows it already, make the two people one" />
      <Submit className="button button--quiet">Correct the address</Submit>
    </Form>
  );
}
