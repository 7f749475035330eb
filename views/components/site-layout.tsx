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

/** Pages for someone who has joined, or is joining. A button back to the waitlist would only mislead there. */
const MEMBER_PAGES = /^\/(account|membership|cards|waitlist|my-data)(\/|$)/i;

/** The banner, header and footer of every public page. */
export function SiteLayout({ publicView = false, children }: Props): ReactElement {
  const offersJoining = !MEMBER_PAGES.test(useShell().path);
  return (
    <div className="site">
      <a className="skip-link button button--small" href="#main">
        Skip to content
      </a>
      <div className="bars">
        <LaunchBanner offersJoining={offersJoining} />
        <Header publicView={publicView} offersJoining={offersJoining} />
      </div>
      <main id="main">{children}</main>
      <Footer />
    </div>
  );
}
