import type { ReactElement, ReactNode } from 'react';
import { Form } from '../forms/form.js';
import type { FormHandle } from '../forms/use-form.js';
import { Username } from './password-fields.js';

export interface LinkProps {
  token: string;
  /** The address that the link is about. */
  email: string;
}

/** The form on the page that a mailed link opens. Only its button spends the link. */
export function LinkForm({
  form,
  token,
  email,
  children,
}: LinkProps & { form: FormHandle; children: ReactNode }): ReactElement {
  return (
    <Form form={form}>
      <input type="hidden" name="token" value={token} />
      <Username email={email} />
      {children}
    </Form>
  );
}
