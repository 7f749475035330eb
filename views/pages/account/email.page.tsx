import type { ReactElement } from 'react';
import { SettingPage, type AccountProps } from '../../components/account/setting-page.js';
import { CurrentPassword, Username } from '../../components/auth/password-fields.js';
import { Done } from '../../components/forms/done.js';
import { Field } from '../../components/forms/field.js';
import { Form, Submit } from '../../components/forms/form.js';
import { useForm } from '../../components/forms/use-form.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Change your email' };

export default function EmailPage({ email }: AccountProps): ReactElement {
  const form = useForm('/account/email');
  return (
    <SettingPage title={head.title} lead="Your place in line, and all else that is yours, moves with you.">
      {form.done ? (
        <Done title="Check your email" mailed to={form.done.detail}>
          <p>
            Look for our email at <strong>{form.done.detail}</strong>. Until you confirm it there, you still
            sign in with {email}.
          </p>
        </Done>
      ) : (
        <Form form={form}>
          <Field name="email" label="New email" type="email" autoComplete="email" />
          <Username email={email} />
          <CurrentPassword />
          <Submit pendingLabel="Sending...">Send a confirmation link</Submit>
        </Form>
      )}
    </SettingPage>
  );
}
