import type { ReactElement } from 'react';
import { LinkForm, type LinkProps } from '../../components/auth/link-form.js';
import { CurrentPassword } from '../../components/auth/password-fields.js';
import { Submit } from '../../components/forms/form.js';
import { useForm } from '../../components/forms/use-form.js';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Confirm your new email' };

export default function EmailConfirmationPage({
  asksPassword,
  ...link
}: LinkProps & { asksPassword: boolean }): ReactElement {
  const form = useForm('/account/email-confirmation');
  return (
    <SmallPage title={head.title} lead={`From then on, you sign in with ${link.email}.`}>
      <LinkForm form={form} {...link}>
        {(asksPassword || form.failed?.errors.password) && <CurrentPassword />}
        <Submit pendingLabel="Confirming...">Confirm this address</Submit>
      </LinkForm>
    </SmallPage>
  );
}
