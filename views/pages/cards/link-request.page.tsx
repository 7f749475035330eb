import type { ReactElement } from 'react';
import { LinkRequest } from '../../components/auth/link-request.js';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Find your cards' };

export default function LinkRequestPage(): ReactElement {
  return (
    <SmallPage
      title={head.title}
      lead="Tell us where we send your cards, and we will mail you a link to all of them. You need no account."
    >
      <LinkRequest action="/cards" condition="has cards with us" />
    </SmallPage>
  );
}
