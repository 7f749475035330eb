import type { ReactElement } from 'react';
import { AuthTabs, type AuthTab } from '../../components/auth/auth-tabs.js';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';

interface Props {
  tab: AuthTab;
}

export const head = ({ tab }: Props): Head => ({
  title: tab === 'sign-in' ? 'Sign in' : 'Sign up',
  description: 'Sign in to see your plan and your place in line, or create a free account.',
  canonical: '/auth',
});

export default function AuthPage({ tab }: Props): ReactElement {
  return (
    <SmallPage title="Take your seat" lead="Your plan and your place in line, all in one spot.">
      <AuthTabs initial={tab} />
      <a href="/">Back to Home</a>
    </SmallPage>
  );
}
