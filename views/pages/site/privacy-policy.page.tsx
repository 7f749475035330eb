import type { ReactElement } from 'react';
import { privacyPolicy } from '../../../src/club/privacy-policy.js';
import { LegalPage, type LegalProps } from '../../components/legal-page.js';
import type { Head } from '../../head.js';

export const head: Head = {
  title: privacyPolicy.title,
  description: privacyPolicy.summary,
  canonical: '/privacy-policy',
};

export default function PrivacyPolicyPage(props: LegalProps): ReactElement {
  return <LegalPage text={privacyPolicy} {...props} />;
}
