import { useEffect, type ReactElement } from 'react';
import { ErrorPage } from '../../components/error-page.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Page not found' };

export default function NotFoundPage(): ReactElement {
  useEffect(() => console.error('404: there is no page at', location.pathname), []);
  return (
    <ErrorPage
      status={404}
      title="Oops! Page not found"
      text="This cart has rolled on, or it was never parked here."
    />
  );
}
