import type { ReactElement, ReactNode } from 'react';
import { Brand } from '../brand.js';

interface Props {
  /** The one link beside the club's name. */
  link: { href: string; label: string };
  children: ReactNode;
}

/** A card's page has no banner or menu, so that the whole card fits a phone's screen at the till. */
export function CardLayout({ link, children }: Props): ReactElement {
  return (
    <div className="card-page">
      <header className="card-page__bar">
        <Brand />
        <a href={link.href}>{link.label}</a>
      </header>
      <main className="card-page__main">{children}</main>
    </div>
  );
}
