import type { ReactElement } from 'react';
import type { LinkProps } from '../../components/auth/link-form.js';
import { NewPassword } from '../../components/auth/password-fields.js';
import { Field } from '../../components/forms/field.js';
import { Form, Submit } from '../../components/forms/form.js';
import { useForm } from '../../components/forms/use-form.js';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Open the desk' };

export default function FirstOperatorPage({ token, email }: LinkProps): ReactElement {
  const form = useForm('/auth/first-operator');
  return (
    <SmallPage title="Open the desk" lead="The club has no operator yet. Choose how the first one signs in.">
      <Form form={form}>
        <input type="hidden" name="token" value={token} />
        <Field name="email" label="Email" type="email" autoComplete="username" defaultValue={email} />
        <NewPassword role="operator" />
        <Submit pendingLabel="Creating account...">Create the operator</Submit>
      </Form>
    </SmallPage>
  );
}
