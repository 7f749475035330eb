import type { ReactElement } from 'react';
import { NotInDownload } from '../../components/account/data-notes.js';
import { SettingPage, type AccountProps } from '../../components/account/setting-page.js';
import { CurrentPassword, Username } from '../../components/auth/password-fields.js';
import { Form, Submit } from '../../components/forms/form.js';
import { useForm } from '../../components/forms/use-form.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Download your data' };

export default function DownloadPage({ email }: AccountProps): ReactElement {
  return (
    <SettingPage title={head.title} lead="What we keep about you, as one JSON file.">
      <NotInDownload />
      <Form form={useForm('/account/download')} plain>
        <Username email={email} />
        <CurrentPassword />
        <Submit>Download my data</Submit>
      </Form>
    </SettingPage>
  );
}
