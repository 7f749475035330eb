import ArrowUpRight from 'lucide-react/icons/arrow-up-right';
import type { ReactElement } from 'react';
import { useShell } from '../../shell.js';
import { SignOutButton } from '../sign-out-button.js';
import { Share } from './share.js';

export function AccountLinks(): ReactElement {
  const { role, customerPortalUrl = '/customer-portal' } = useShell();
  if (role === 'visitor') {
    return (
      <ul className="menu__account plain-list">
        <li>
          <a className="menu__item" href="/auth">
            Sign In
          </a>
        </li>
      </ul>
    );
  }
  return (
    <ul className="menu__account plain-list">
      <li>
        <Share />
      </li>
      <li>
        <a className="menu__item" href={customerPortalUrl} target="_blank" rel="noreferrer">
          Customer Portal
          <ArrowUpRight size={16} />
          <span className="visually-hidden">(opens in a new tab)</span>
        </a>
      </li>
      <li>
        <a className="menu__item" href="/account">
          Account
        </a>
      </li>
      {role === 'operator' && (
        <li>
          <a className="menu__item" href="/admin">
            Desk
          </a>
        </li>
      )}
      <li>
        <SignOutButton className="menu__item" />
      </li>
    </ul>
  );
}
