import type { ReactElement, ReactNode } from 'react';
import { SmallPage } from '../small-page.js';

export interface AccountProps {
  /** The member's address. */
  email: string;
}

interface Props {
  title: string;
  lead: string;
  children: ReactNode;
}

/** One change to the account, on a page of its own so that a password manager sees one form. */
export function SettingPage({ children, ...heading }: Props): ReactElement {
  return (
    <SmallPage {...heading}>
      {children}
      <p>
        <a href="/account">Back to your account</a>
      </p>
    </SmallPage>
  );
}
