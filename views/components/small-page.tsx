import type { ReactElement, ReactNode } from 'react';
import { SiteLayout } from './site-layout.js';

interface Props {
  title: string;
  lead?: string;
  children?: ReactNode;
}

/** One narrow card under a heading: a single form, or a single message. */
export function SmallPage({ title, lead, children }: Props): ReactElement {
  return (
    <SiteLayout>
      <div className="small-page">
        <h1>{title}</h1>
        {lead && <p className="small-page__lead">{lead}</p>}
        {children && <div className="card stack">{children}</div>}
      </div>
    </SiteLayout>
  );
}
