import type { ReactElement, ReactNode } from 'react';

/** What stands around every page of the site. */
export function SiteLayout({ children }: { children: ReactNode }): ReactElement {
  return <main id="main">{children}</main>;
}
