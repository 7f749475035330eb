import type { ReactElement } from 'react';
import { Home } from '../home.js';
import { props, shell } from '../product.js';

export const dynamic = 'force-dynamic';

/** It takes everyone for a member, and so is spared the session that the product looks up in Postgres. */
export default function MemberHome(): ReactElement {
  return <Home props={props} shell={{ ...shell, role: 'member' }} />;
}
