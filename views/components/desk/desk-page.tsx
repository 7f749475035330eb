import type { ReactElement, ReactNode } from 'react';
import type { Head } from '../../head.js';
import { useOffer, useShell } from '../../shell.js';
import { SignOutButton } from '../sign-out-button.js';
import { Navigation } from './navigation.js';

export const deskHead = (title: string): Head => ({ title: `${title} · Desk`, sheets: ['desk'] });

interface Props {
  title: string;
  lead?: ReactNode;
  /** Buttons and links that stand beside the title. */
  actions?: ReactNode;
  children: ReactNode;
}

export function DeskPage({ title, lead, actions, children }: Props): ReactElement {
  const { club } = useOffer();
  const { logo } = useShell();
  return (
    <div className="desk">
      <a className="skip-link button button--small" href="#main">
        Skip to content
      </a>
      <header className="desk__bar">
        <a className="desk__brand" href="/">
          <img src={logo.src} alt="" width={32} height={32} />
          {club.name}
        </a>
        <Navigation />
        <div className="desk__account">
          <a href="/account">Account</a>
          <SignOutButton />
        </div>
      </header>
      <main id="main" className="desk__main">
        <div className="desk__title">
          <div>
            <h1>{title}</h1>
            {lead && <p className="desk__lead">{lead}</p>}
          </div>
          {actions && <div className="desk__actions">{actions}</div>}
        </div>
        {children}
      </main>
    </div>
  );
}
