import type { ReactElement } from 'react';
import { AfterErasure } from '../../components/account/data-notes.js';
import { SettingPage, type AccountProps } from '../../components/account/setting-page.js';
import { CurrentPassword, Username } from '../../components/auth/password-fields.js';
import { Checkbox } from '../../components/forms/checkbox.js';
import { Form, Submit } from '../../components/forms/form.js';
import { useForm } from '../../components/forms/use-form.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Delete your account' };

export default function DeletionPage({
  email,
  onWaitlist,
}: AccountProps & { onWaitlist: boolean }): ReactElement {
  return (
    <SettingPage title={head.title} lead="This can’t be undone.">
      <p>
        We erase your account and our record of the emails about it. You may want to{' '}
        <a href="/account/download">download your data</a> first. A membership and its subscription go on
        without an account. To stop paying, cancel in the Customer Portal.
      </p>
      <AfterErasure />
      <Form form={useForm('/account/deletion')}>
        {onWaitlist && (
          <>
            <input type="hidden" name="onWaitlist" value="yes" />
            <Checkbox
              name="leaveWaitlist"
              label="Also erase my waitlist entry, and give up my place in line"
            />
          </>
        )}
        <Username email={email} />
        <CurrentPassword />
        <Submit pendingLabel="Deleting...">Delete my account</Submit>
      </Form>
    </SettingPage>
  );
}
