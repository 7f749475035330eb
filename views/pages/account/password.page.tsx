import type { ReactElement } from 'react';
import { SettingPage, type AccountProps } from '../../components/account/setting-page.js';
import { CurrentPassword, NewPassword, Username } from '../../components/auth/password-fields.js';
import { Form, Submit } from '../../components/forms/form.js';
import { useForm } from '../../components/forms/use-form.js';
import type { Head } from '../../head.js';
import { useShell } from '../../shell.js';

export const head: Head = { title: 'Change your password' };

export default function PasswordPage({ email }: AccountProps): ReactElement {
  return (
    <SettingPage title={head.title} lead="You stay signed in here, and are signed out everywhere else.">
      <Form form={useForm('/account/password')}>
        <Username email={email} />
        <CurrentPassword />
        <NewPassword name="newPassword" label="New password" role={useShell().role} />
        <Submit pendingLabel="Saving...">Change password</Submit>
      </Form>
    </SettingPage>
  );
}
