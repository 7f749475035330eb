import type { ReactElement, ReactNode } from 'react';
import { SiteLayout } from '../site-layout.js';
import { Certificate, type CertificateProps } from './certificate.js';

interface Props {
  title: string;
  lead: string;
  certificate: CertificateProps;
  children: ReactNode;
}

/** The certificate beside what there is to do about it. On a phone it comes between the heading and the rest. */
export function GiftLayout({ title, lead, certificate, children }: Props): ReactElement {
  return (
    <SiteLayout>
      <div className="gift-page wrap">
        <header className="gift-page__heading">
          <h1>{title}</h1>
          <p>{lead}</p>
        </header>
        <div className="gift-page__certificate">
          <Certificate {...certificate} />
        </div>
        <div className="gift-page__rest">{children}</div>
      </div>
    </SiteLayout>
  );
}
