import type { ReactElement } from 'react';
import { LinkRequest } from '../../components/auth/link-request.js';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';

interface Props {
  /** They came by a link that is damaged, expired or revoked. */
  deadLink: boolean;
}

export const head: Head = { title: 'Find your cards' };

export default function LinkRequestPage({ deadLink }: Props): ReactElement {
  return (
    <SmallPage
      title={deadLink ? 'This link no longer works' : head.title}
      lead={`${deadLink ? 'Your cards are safe. ' : ''}Tell us where we send your cards, and we will mail you a link to all of them. You need no account.`}
    >
      <LinkRequest action="/cards" condition="has cards with us" />
    </SmallPage>
  );
}
