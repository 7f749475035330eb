import type { ReactElement } from 'react';
import { AfterErasure } from '../../components/account/data-notes.js';
import { SettingPage, type AccountProps } from '../../components/account/setting-page.js';
import { CurrentPassword, Username } from '../../components/auth/password-fields.js';
import { Form, Submit } from '../../components/forms/form.js';
import { useForm } from '../../components/forms/use-form.js';
import { Holdings } from '../../components/holdings.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Erase all your data' };

/** The list is missing when the page comes back from a failed post. */
export default function ErasurePage({
  email,
  holdings,
}: AccountProps & { holdings?: string[] }): ReactElement {
  return (
    <SettingPage title={head.title} lead="This can’t be undone.">
      <p>
        We erase all that we keep about you. You may want to <a href="/account/download">download it</a>{' '}
        first, or <a href="/account/deletion">delete only your account</a>.
      </p>
      {holdings && <Holdings email={email} holdings={holdings} />}
      <AfterErasure />
      <Form form={useForm('/account/erasure')}>
        <Username email={email} />
        <CurrentPassword />
        <Submit pendingLabel="Erasing...">Erase everything</Submit>
      </Form>
    </SettingPage>
  );
}
