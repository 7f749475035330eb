import type { ReactElement } from 'react';
import { LinkRequest } from '../../components/auth/link-request.js';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Forgot your password?' };

export default function ForgotPasswordPage(): ReactElement {
  return (
    <SmallPage
      title="Forgot your password?"
      lead="It happens. We will send you a link for choosing a new one."
    >
      <LinkRequest action="/auth/forgot-password" condition="has an account" />
    </SmallPage>
  );
}
