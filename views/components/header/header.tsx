import Mail from 'lucide-react/icons/mail';
import Menu from 'lucide-react/icons/menu';
import { useSyncExternalStore, type MouseEvent, type ReactElement } from 'react';
import { useShell } from '../../shell.js';
import { Brand } from '../brand.js';
import { SectionLink } from '../section-link.js';
import { AccountLinks } from './account-links.js';
import { LogoForm } from './logo-form.js';
import { closePopover, Popover } from './popover.js';

const TRANSLUCENT_PAST_PX = 10;

function onScroll(notify: () => void): () => void {
  addEventListener('scroll', notify);
  return () => removeEventListener('scroll', notify);
}

interface Props {
  publicView: boolean;
  isForMembers: boolean;
}

export function Header({ publicView, isForMembers }: Props): ReactElement {
  const { role, path } = useShell();
  const scrolled = useSyncExternalStore(
    onScroll,
    () => scrollY > TRANSLUCENT_PAST_PX,
    () => false,
  );
  const signedIn = role !== 'visitor' && !publicView;

  return (
    <header className={`header${signedIn ? ' header--signed-in' : ''}${scrolled ? ' header--scrolled' : ''}`}>
      <nav className="wrap" aria-label="Main">
        <div className="header__name">
          <Brand href={publicView ? '/share' : '/'} />
          {!isForMembers && <LogoButton />}
          {publicView && <span className="header__badge">Public View</span>}
        </div>
        <Popover id="menu" className="menu" onClick={closeAfterLink}>
          <ul className="plain-list">
            <li>
              <SectionLink className="menu__item" to="how-it-works">
                How It Works
              </SectionLink>
            </li>
            <li>
              <SectionLink className="menu__item" to="benefits">
                Benefits
              </SectionLink>
            </li>
            <li>
              <a className="menu__item" href="/faq" aria-current={path === '/faq' ? 'page' : undefined}>
                FAQ
              </a>
            </li>
          </ul>
          {!publicView && <AccountLinks />}
        </Popover>
        {!isForMembers && (
          <SectionLink className="header__join button button--quiet button--small" to="join">
            Join
          </SectionLink>
        )}
        <button
          type="button"
          className="header__menu-button icon-button"
          popoverTarget="menu"
          aria-label="Menu"
        >
          <Menu />
        </button>
      </nav>
    </header>
  );
}

function LogoButton(): ReactElement {
  return (
    <>
      <button
        type="button"
        className="icon-button"
        popoverTarget="logo-popover"
        aria-label="Email the logo"
        title="Email the logo"
      >
        <Mail size={16} />
      </button>
      <Popover id="logo-popover" className="popover--left" role="dialog" aria-label="Email the logo">
        <div className="stack">
          <h2>Need our logo?</h2>
          <LogoForm />
        </div>
      </Popover>
    </>
  );
}

function closeAfterLink({ target, currentTarget }: MouseEvent<HTMLElement>): void {
  if (target instanceof Element && target.closest('a')) closePopover(currentTarget);
}
