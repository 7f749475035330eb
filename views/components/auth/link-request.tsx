import type { ReactElement } from 'react';
import { Done } from '../forms/done.js';
import { Field } from '../forms/field.js';
import { Form, Submit } from '../forms/form.js';
import { useForm } from '../forms/use-form.js';

interface Props {
  action: string;
  /** What must be true of the address for a mail to go out. The page never says whether it is. */
  condition: string;
  back?: { href: string; label: string };
}

/** Asks for a link by mail. */
export function LinkRequest({
  action,
  condition,
  back = { href: '/auth', label: 'Back to sign in' },
}: Props): ReactElement {
  const form = useForm(action);
  return (
    <>
      {form.done ? (
        <Done title="Check your email" mailed to={form.done.detail}>
          <p>
            If <strong>{form.done.detail}</strong> {condition}, look there for our email with a link.
          </p>
        </Done>
      ) : (
        <Form form={form}>
          <Field name="email" label="Email" type="email" autoComplete="username" />
          <Submit pendingLabel="Sending...">Send the link</Submit>
        </Form>
      )}
      <p className="auth-links">
        <a href={back.href}>{back.label}</a>
      </p>
    </>
  );
}
