import type { ReactElement } from 'react';
import { ApplicationCard } from '../../components/application-card.js';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Become a partner' };

export default function ApplicationFormPage(): ReactElement {
  return (
    <SmallPage title="Become a partner">
      <ApplicationCard />
    </SmallPage>
  );
}
