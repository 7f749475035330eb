import type { ReactElement } from 'react';
import { SettingPage, type AccountProps } from '../../components/account/setting-page.js';
import { CurrentPassword, Username } from '../../components/auth/password-fields.js';
import { Form, Submit } from '../../components/forms/form.js';
import { useForm } from '../../components/forms/use-form.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Make new recovery codes' };

export default function RenewCodesPage({ email, seen }: AccountProps & { seen?: string }): ReactElement {
  return (
    <SettingPage title={head.title} lead="The ones you have now will stop working.">
      <Form form={useForm('/account/recovery-codes')} seen={seen} plain>
        <Username email={email} />
        <CurrentPassword />
        <Submit>Make new codes</Submit>
      </Form>
    </SettingPage>
  );
}
