import type { ReactElement } from 'react';
import { termsOfService } from '../../../src/club/terms-of-service.js';
import { LegalPage, type LegalProps } from '../../components/legal-page.js';
import type { Head } from '../../head.js';
import { useOffer, type Shell } from '../../shell.js';

export function head(_: LegalProps, { offer }: Shell): Head {
  const { title, summary } = termsOfService(offer.plans);
  return { title, description: summary, canonical: '/terms-of-service' };
}

export default function TermsOfServicePage(props: LegalProps): ReactElement {
  return <LegalPage text={termsOfService(useOffer().plans)} {...props} />;
}
