import type { ReactElement } from 'react';
import { toasts } from '../../../src/club/toasts.js';
import { Field } from '../forms/field.js';
import { Form, Submit } from '../forms/form.js';
import { useForm } from '../forms/use-form.js';
import { CurrentPassword } from './password-fields.js';

export function SignInForm(): ReactElement {
  const form = useForm('/auth/sign-in', { noAnswer: toasts.noAnswer('sign in') });
  return (
    <Form form={form}>
      <Field name="email" label="Email" type="email" autoComplete="username" />
      <CurrentPassword label="Password" />
      <Submit pendingLabel="Signing in...">Sign In</Submit>
      <p className="auth-links">
        <a href="/auth/forgot-password">Forgot your password?</a>
        <a href="/auth/resend-confirmation">Resend confirmation</a>
      </p>
    </Form>
  );
}
