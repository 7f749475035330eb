import type { ReactElement } from 'react';
import { deadLinks, type LinkKind } from '../../../src/club/dead-links.js';
import { LinkRequest } from '../../components/auth/link-request.js';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'This link no longer works' };

export default function DeadLinkPage({ link }: { link: LinkKind }): ReactElement {
  const { text, next } = deadLinks[link];
  return (
    <SmallPage title={head.title}>
      <p>{text}</p>
      {link === 'cards' && <LinkRequest action="/cards" condition="has cards with us" />}
      {Object.entries<string>(next).map(([href, label], index) => (
        <a key={href} href={href} className={index === 0 ? 'button' : 'button button--quiet'}>
          {label}
        </a>
      ))}
    </SmallPage>
  );
}
