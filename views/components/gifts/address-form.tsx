import type { ReactElement } from 'react';
import { Field } from '../forms/field.js';
import { Form, Submit } from '../forms/form.js';
import { useForm } from '../forms/use-form.js';

interface Props {
  action: string;
  token?: string;
  name?: string;
  email?: string;
  /** It is the one main action in view. */
  isMain?: boolean;
}

/** Whom a gift is for, as its buyer or an operator corrects it. */
export function AddressForm({ action, token, name, email, isMain = true }: Props): ReactElement {
  return (
    <Form form={useForm(action)}>
      {token && <input type="hidden" name="token" value={token} />}
      <Field name="name" label="Their name" autoComplete="off" defaultValue={name} optional />
      <Field name="email" label="Their email" type="email" autoComplete="off" defaultValue={email} />
      <Submit className={isMain ? 'button' : 'button button--quiet'}>Use this address</Submit>
    </Form>
  );
}
