import type { ReactElement } from 'react';
import { LinkRequest } from '../../components/auth/link-request.js';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Your data' };

export default function MyDataRequestPage(): ReactElement {
  return (
    <SmallPage
      title={head.title}
      lead="We will send you a link for downloading or erasing all that we keep about you."
    >
      <LinkRequest
        action="/my-data"
        condition="is known to us"
        back={{ href: '/privacy-policy', label: 'What we keep, and why' }}
      />
    </SmallPage>
  );
}
