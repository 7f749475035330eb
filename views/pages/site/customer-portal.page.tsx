import type { ReactElement } from 'react';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';
import { useShell } from '../../shell.js';

export const head: Head = { title: 'Billing is not open yet' };

export default function CustomerPortalPage(): ReactElement {
  const { supportEmail } = useShell();
  return (
    <SmallPage title="Billing is not open yet" lead="When it opens, this is where you will manage your plan.">
      <p>
        An account or a place on the waitlist costs nothing. If you have a question about billing, write to{' '}
        <a href={`mailto:${supportEmail}`}>{supportEmail}</a>.
      </p>
      <a href="/">Return to Home</a>
    </SmallPage>
  );
}
