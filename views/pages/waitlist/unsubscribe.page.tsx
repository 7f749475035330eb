import type { ReactElement } from 'react';
import { consentWording } from '../../../src/club/consent.js';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Unsubscribe' };

export default function UnsubscribePage({ action }: { action: string }): ReactElement {
  return (
    <SmallPage title="Stop club news?">
      <p>You keep your place in line, and we will still write when a place opens for you.</p>
      <form method="post" action={action}>
        <button className="button">{consentWording.unsubscribe}</button>
      </form>
    </SmallPage>
  );
}
