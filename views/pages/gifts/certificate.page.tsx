import type { ReactElement } from 'react';
import { Certificate, type CertificateProps } from '../../components/gifts/certificate.js';
import { PrintButton } from '../../components/print-button.js';
import { SiteLayout } from '../../components/site-layout.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Gift certificate', sheets: ['gifts'] };

export default function CertificatePage(certificate: CertificateProps): ReactElement {
  return (
    <SiteLayout>
      <div className="certificate-sheet">
        <header>
          <h1>Gift certificate</h1>
          <PrintButton />
        </header>
        <Certificate {...certificate} />
      </div>
    </SiteLayout>
  );
}
