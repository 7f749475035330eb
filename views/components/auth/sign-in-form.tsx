import type { ReactElement } from 'react';
import { toasts } from '../../../src/club/toasts.js';
import { Field } from '../forms/field.js';
import { Form, Submit } from '../forms/form.js';
import { useForm } from '../forms/use-form.js';

export function SignInForm(): ReactElement {
  const form = useForm('/auth/sign-in', { noAnswer: toasts.noAnswer('sign in') });
  return (
    <Form form={form} label="Sign in">
      <Field name="email" label="Email" type="email" autoComplete="username" />
      <Field name="password" label="Password" type="password" autoComplete="current-password" />
      <Submit pendingLabel="Signing in...">Sign In</Submit>
    </Form>
  );
}
