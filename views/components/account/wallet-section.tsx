import type { ReactElement } from 'react';
import { useShell } from '../../shell.js';
import { Row, RowLink } from './row.js';

/** The way to the wallet. Someone who is not signed in has its link mailed, since other links last too long to open it. */
export function WalletSection(): ReactElement {
  const { role } = useShell();
  return (
    <section id="cards" className="account__section">
      <h2>Gift cards</h2>
      <ul className="plain-list">
        <Row title="Your wallet" detail="Every card that we have sent you.">
          <RowLink href={role === 'visitor' ? '/cards' : '/account/cards'}>See my cards</RowLink>
        </Row>
      </ul>
    </section>
  );
}
