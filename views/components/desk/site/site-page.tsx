import type { ReactElement, ReactNode } from 'react';
import { partPath, parts, type Part } from '../../../../src/club/passages.js';
import type { Head } from '../../../head.js';
import { deskHead, DeskPage } from '../desk-page.js';

export const sitePageHead = (title: string): Head => ({ ...deskHead(title), sheets: ['desk', 'desk-site'] });

interface Props {
  part: Part;
  title?: string;
  lead: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** The frame of every page on which the site's words are edited, with a tab for each part. */
export function SitePage({ part, title = 'Words and pictures', children, ...heading }: Props): ReactElement {
  return (
    <DeskPage title={title} {...heading}>
      <nav className="desk__tabs" aria-label="Parts of the site">
        {Object.entries(parts).map(([each, { label }]) => (
          <a key={each} href={partPath(each as Part)} aria-current={each === part || undefined}>
            {label}
          </a>
        ))}
      </nav>
      {children}
    </DeskPage>
  );
}
