import type { ReactElement } from 'react';
import { SmallPage } from '../../components/small-page.js';
import { SupportLink } from '../../components/support-link.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Billing is not open yet' };

export default function CustomerPortalPage(): ReactElement {
  return (
    <SmallPage title="Billing is not open yet" lead="When it opens, this is where you will manage your plan.">
      <p>
        An account or a place on the waitlist costs nothing. If you have a question about billing, write to{' '}
        <SupportLink />.
      </p>
      <a href="/">Return to Home</a>
    </SmallPage>
  );
}
