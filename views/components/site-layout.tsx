import type { ReactElement, ReactNode } from 'react';
import { Footer } from './footer.js';
import { Header } from './header/header.js';
import { LaunchBanner } from './header/launch-banner.js';

interface Props {
  /** Shows a badge in place of every account control. */
  publicView?: boolean;
  children: ReactNode;
}

/** The banner, header and footer of every public page. */
export function SiteLayout({ publicView = false, children }: Props): ReactElement {
  return (
    <div className="site">
      <a className="skip-link button button--small" href="#main">
        Skip to content
      </a>
      <div className="bars">
        <LaunchBanner />
        <Header publicView={publicView} />
      </div>
      <main id="main">{children}</main>
      <Footer />
    </div>
  );
}
