import type { ReactElement } from 'react';
import { LinkForm, type LinkProps } from '../../components/auth/link-form.js';
import { NewPassword } from '../../components/auth/password-fields.js';
import { Submit } from '../../components/forms/form.js';
import { useForm } from '../../components/forms/use-form.js';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Confirm your account' };

export default function ConfirmationPage({
  asksPassword,
  ...link
}: LinkProps & { asksPassword: boolean }): ReactElement {
  const form = useForm('/auth/confirmation');
  return (
    <SmallPage title="Confirm your account" lead={`One last step for ${link.email}.`}>
      <LinkForm form={form} {...link}>
        {(asksPassword || form.failed?.errors.password) && (
          <>
            <p>
              We can’t tell that this is the browser you signed up in, so please choose your password here.
              The same one is fine.
            </p>
            <NewPassword />
          </>
        )}
        <Submit pendingLabel="Confirming...">Confirm and sign in</Submit>
      </LinkForm>
    </SmallPage>
  );
}
