import type { ReactElement } from 'react';
import { spentLinks, type SpentLink } from '../../components/auth/spent-links.js';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'This link no longer works' };

export default function SpentLinkPage({ link }: { link: SpentLink }): ReactElement {
  const { text, next } = spentLinks[link];
  return (
    <SmallPage title="This link no longer works">
      <p>{text}</p>
      {Object.entries(next).map(([href, label], index) => (
        <a key={href} href={href} className={index === 0 ? 'button' : 'button button--quiet'}>
          {label}
        </a>
      ))}
    </SmallPage>
  );
}
