'use client';

import type { ReactElement } from 'react';
import { App, type AppProps } from '../../../../../../views/app.js';
import WalletPage from '../../../../../../views/pages/cards/wallet.page.js';

export function Wallet(given: Omit<AppProps, 'component'>): ReactElement {
  return <App {...given} component={WalletPage as AppProps['component']} />;
}
