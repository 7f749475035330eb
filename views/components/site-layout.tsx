import type { ReactElement, ReactNode } from 'react';
import { useShell } from '../shell.js';
import { Footer } from './footer.js';
import { Header } from './header/header.js';
import { LaunchBanner } from './header/launch-banner.js';

interface Props {
  /** Shows a badge in place of every account control. */
  publicView?: boolean;
  children: ReactNode;
}

/** Pages for someone who has joined, is joining or gives a gift. They have no countdown, no logo form and no way back to the waitlist. */
const MEMBER_PAGES = /^\/(account|membership|cards|waitlist|my-data|gift)(\/|$)/i;

/** The banner, header and footer of every public page. */
export function SiteLayout({ publicView = false, children }: Props): ReactElement {
  const isForMembers = MEMBER_PAGES.test(useShell().path);
  return (
    <div className="site">
      <a className="skip-link button button--small" href="#main">
        Skip to content
      </a>
      <div className="bars">
        {!isForMembers && <LaunchBanner />}
        <Header publicView={publicView} isForMembers={isForMembers} />
      </div>
      <main id="main">{children}</main>
      <Footer />
    </div>
  );
}
