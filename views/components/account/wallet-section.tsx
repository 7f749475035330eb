import type { ReactElement } from 'react';
import { useShell } from '../../shell.js';
import { Row, RowLink } from './row.js';
import { Section } from './section.js';

/** Links to the wallet. A visitor must have its link mailed: the link that led here lasts too long to be trusted with codes. */
export function WalletSection(): ReactElement {
  const { role } = useShell();
  return (
    <Section id="cards" title="Gift cards">
      <ul className="plain-list">
        <Row title="Your wallet" detail="Every card that we have sent you.">
          <RowLink href={role === 'visitor' ? '/cards' : '/account/cards'}>See my cards</RowLink>
        </Row>
      </ul>
    </Section>
  );
}
