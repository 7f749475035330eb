import type { ReactElement } from 'react';
import { ErrorPage } from '../../components/error-page.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'This link no longer works' };

export default function DeadGiftPage(): ReactElement {
  return (
    <ErrorPage
      status={410}
      title={head.title}
      text="It was cut short on its way, or has been turned off. Ask your friend to send it again."
    />
  );
}
