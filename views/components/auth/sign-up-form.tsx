import type { ReactElement } from 'react';
import { lifetime, linkPurposes } from '../../../src/club/link-purposes.js';
import { toasts } from '../../../src/club/toasts.js';
import { Done } from '../forms/done.js';
import { Field } from '../forms/field.js';
import { Form, Submit } from '../forms/form.js';
import { useForm } from '../forms/use-form.js';
import { ArrivalFields } from '../waitlist/arrival.js';
import { NewPassword } from './password-fields.js';

export function SignUpForm(): ReactElement {
  const form = useForm('/auth/sign-up', { noAnswer: toasts.noAnswer('sign up') });
  if (form.done) {
    return (
      <Done title="Registration successful" mailed to={form.done.detail}>
        <p>
          Look for our email at <strong>{form.done.detail}</strong>. Open its link within{' '}
          {lifetime(linkPurposes['sign-up'])} to confirm your account.
        </p>
        <p className="auth-note">
          Nothing there? Look in your spam folder, <a href="/auth/resend-confirmation">ask for a new link</a>,
          or <a href="/auth/sign-up">use another address</a>.
        </p>
      </Done>
    );
  }
  return (
    <Form form={form}>
      <Field name="email" label="Email" type="email" autoComplete="username" />
      <NewPassword />
      <ArrivalFields />
      <Submit pendingLabel="Creating account...">Sign Up</Submit>
      <p className="auth-note">
        An account is not a subscription: it costs nothing and starts no plan. The{' '}
        <a href="/terms-of-service">terms</a> and <a href="/privacy-policy">privacy policy</a> apply.
      </p>
    </Form>
  );
}
