import type { ReactElement } from 'react';
import { LegalPage, type LegalProps } from '../../components/legal-page.js';
import type { Head } from '../../head.js';

export const head = ({ text }: LegalProps): Head => ({
  title: text.title,
  description: text.summary,
  canonical: '/privacy-policy',
});

export default function PrivacyPolicyPage(props: LegalProps): ReactElement {
  return <LegalPage {...props} />;
}
