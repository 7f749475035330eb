import type { ReactElement } from 'react';
import { mailingLists, type MailingList } from '../../../src/club/mailing-lists.js';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Unsubscribed' };

/** It offers no link to the entry's own page: mail providers hold the unsubscribe link, and read this answer. */
export default function UnsubscribedPage({ list }: { list: MailingList }): ReactElement {
  return (
    <SmallPage title="You are unsubscribed">
      <p>{mailingLists[list].done}</p>
      <a href="/">Return to Home</a>
    </SmallPage>
  );
}
