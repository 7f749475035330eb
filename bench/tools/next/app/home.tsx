'use client';

import type { ReactElement } from 'react';
import { App, type AppProps } from '../../../../views/app.js';
import HomePage from '../../../../views/pages/site/home.page.js';

/** The page keeps state at its top, so all of it is a client component, as it is in the product. */
export function Home(given: Omit<AppProps, 'component'>): ReactElement {
  return <App {...given} component={HomePage as AppProps['component']} />;
}
