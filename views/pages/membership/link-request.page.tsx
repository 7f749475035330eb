import type { ReactElement } from 'react';
import { LinkRequest } from '../../components/auth/link-request.js';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Find your membership' };

export default function LinkRequestPage(): ReactElement {
  return (
    <SmallPage
      title={head.title}
      lead="We will email you a link to your months, your next package and your billing. You need no account."
    >
      <LinkRequest
        action="/membership"
        condition="has a membership or an invitation"
        back={{ href: '/auth', label: 'Have an account? Sign in' }}
      />
    </SmallPage>
  );
}
