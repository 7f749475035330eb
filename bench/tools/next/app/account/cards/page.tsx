import type { ReactElement } from 'react';
import { shell } from '../../product.js';
import { walletFor } from './cards.js';
import { Wallet } from './wallet.js';

interface Props {
  searchParams: Promise<{ session: string }>;
}

/** The session's id comes in the query, which spares it a cookie's parsing and signature. */
export default async function MemberCards({ searchParams }: Props): Promise<ReactElement> {
  const props = await walletFor((await searchParams).session);
  return <Wallet props={props} shell={{ ...shell, role: 'member', path: '/account/cards' }} />;
}
