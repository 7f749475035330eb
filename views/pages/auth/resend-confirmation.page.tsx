import type { ReactElement } from 'react';
import { LinkRequest } from '../../components/auth/link-request.js';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Resend your confirmation' };

export default function ResendConfirmationPage(): ReactElement {
  return (
    <SmallPage
      title="Resend your confirmation"
      lead="Signed up, but the link got lost or ran out? Have another."
    >
      <LinkRequest action="/auth/resend-confirmation" condition="is waiting to be confirmed" />
    </SmallPage>
  );
}
