import type { ReactElement } from 'react';
import { LegalPage, type LegalProps } from '../../components/legal-page.js';
import type { Head } from '../../head.js';

export const head = ({ text }: LegalProps): Head => ({
  title: text.title,
  description: text.summary,
  canonical: '/terms-of-service',
});

export default function TermsOfServicePage(props: LegalProps): ReactElement {
  return <LegalPage {...props} />;
}
