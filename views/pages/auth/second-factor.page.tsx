import type { ReactElement } from 'react';
import { Field } from '../../components/forms/field.js';
import { Form, Submit } from '../../components/forms/form.js';
import { useForm } from '../../components/forms/use-form.js';
import { SmallPage } from '../../components/small-page.js';
import { SupportLink } from '../../components/support-link.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Enter your code' };

export default function SecondFactorPage(): ReactElement {
  const form = useForm('/auth/second-factor');
  return (
    <SmallPage
      title="Enter your code"
      lead="That takes care of the password. Now open your authenticator app."
    >
      <Form form={form}>
        <Field
          name="code"
          label="Code"
          autoComplete="one-time-code"
          hint="The six digits from your app, or one of your recovery codes"
        />
        <Submit pendingLabel="Signing in...">Sign In</Submit>
        <p className="auth-note">
          Lost both your phone and your codes? Write to <SupportLink />.
        </p>
      </Form>
    </SmallPage>
  );
}
