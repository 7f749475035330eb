import type { ReactElement } from 'react';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Unsubscribed' };

/** It offers no link to the entry's own page: mail providers hold the unsubscribe link, and read this answer. */
export default function UnsubscribedPage(): ReactElement {
  return (
    <SmallPage title="You are unsubscribed">
      <p>
        We will send you no more club news. If you have a place in line, you keep it. To change your mind, or
        to leave the waitlist, follow “See or change your entry” at the foot of any of our emails.
      </p>
      <a href="/">Return to Home</a>
    </SmallPage>
  );
}
