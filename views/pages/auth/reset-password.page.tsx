import type { ReactElement } from 'react';
import { LinkForm, type LinkProps } from '../../components/auth/link-form.js';
import { NewPassword } from '../../components/auth/password-fields.js';
import { Submit } from '../../components/forms/form.js';
import { useForm } from '../../components/forms/use-form.js';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Choose a password' };

export default function ResetPasswordPage({ role, ...link }: LinkProps & { role: string }): ReactElement {
  const form = useForm('/auth/reset-password');
  return (
    <SmallPage title="Choose a password" lead={`For ${link.email}. Any other browser will be signed out.`}>
      <LinkForm form={form} {...link}>
        <input type="hidden" name="role" value={role} />
        <NewPassword label="New password" role={role} />
        <Submit pendingLabel="Saving...">Save and sign in</Submit>
      </LinkForm>
    </SmallPage>
  );
}
