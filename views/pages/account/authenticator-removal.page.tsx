import type { ReactElement } from 'react';
import { SettingPage, type AccountProps } from '../../components/account/setting-page.js';
import { CurrentPassword, Username } from '../../components/auth/password-fields.js';
import { Form, Submit } from '../../components/forms/form.js';
import { useForm } from '../../components/forms/use-form.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Turn off your authenticator app' };

export default function AuthenticatorRemovalPage({ email }: AccountProps): ReactElement {
  return (
    <SettingPage title={head.title} lead="Your password alone will then open your account.">
      <Form form={useForm('/account/authenticator/removal')}>
        <Username email={email} />
        <CurrentPassword />
        <Submit pendingLabel="Turning off...">Turn off</Submit>
      </Form>
    </SettingPage>
  );
}
