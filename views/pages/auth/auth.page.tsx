import type { ReactElement } from 'react';
import { SignInForm } from '../../components/auth/sign-in-form.js';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';

export type AuthTab = 'sign-in' | 'sign-up';

export const head: Head = { title: 'Sign in', canonical: '/auth' };

export default function AuthPage({ tab }: { tab: AuthTab }): ReactElement {
  return <SmallPage title="Your account">{tab === 'sign-in' && <SignInForm />}</SmallPage>;
}
