import type { ReactElement } from 'react';
import { lifetime, linkPurposes } from '../../../src/club/link-purposes.js';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'This link no longer works' };

export default function DeadLinkPage(): ReactElement {
  return (
    <SmallPage title="This link no longer works">
      <p>
        A confirmation link lasts {lifetime(linkPurposes['waitlist-confirmation'])}, and every link ends when
        its entry is erased or moves to another address. Enter your address again and we will send a fresh
        one. If you already have a place in line, you keep it.
      </p>
      <a className="button" href="/waitlist">
        Get a fresh link
      </a>
    </SmallPage>
  );
}
