import type { ReactElement } from 'react';
import { termsOfService } from '../../../src/club/terms-of-service.js';
import { LegalPage, type LegalProps } from '../../components/legal-page.js';
import type { Head } from '../../head.js';

export const head: Head = {
  title: termsOfService.title,
  description: termsOfService.summary,
  canonical: '/terms-of-service',
};

export default function TermsOfServicePage(props: LegalProps): ReactElement {
  return <LegalPage text={termsOfService} {...props} />;
}
