import type { ReactElement } from 'react';
import { SignOutButton } from '../../components/sign-out-button.js';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Sign out' };

/** Shown when signing out has failed. */
export default function SignOutPage(): ReactElement {
  return (
    <SmallPage title="You are still signed in" lead="We could not sign you out just now. Please try again.">
      <SignOutButton className="button" />
    </SmallPage>
  );
}
