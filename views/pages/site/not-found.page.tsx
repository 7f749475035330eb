import type { ReactElement } from 'react';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Page not found' };

export default function NotFoundPage(): ReactElement {
  return (
    <SmallPage title="Oops! Page not found">
      <a href="/">Return to Home</a>
    </SmallPage>
  );
}
