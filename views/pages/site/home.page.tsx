import type { ReactElement } from 'react';
import { club } from '../../../src/club/club.js';
import { ApplicationCard } from '../../components/application-card.js';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';

export const head: Head = { title: club.tagline, canonical: '/' };

export default function HomePage(): ReactElement {
  return (
    <SmallPage title="Become a partner" lead={club.tagline}>
      <div id="restaurants">
        <ApplicationCard />
      </div>
    </SmallPage>
  );
}
