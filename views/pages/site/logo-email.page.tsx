import type { ReactElement } from 'react';
import { LogoForm } from '../../components/header/logo-form.js';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Email the logo' };

export default function LogoEmailPage(): ReactElement {
  return (
    <SmallPage title="Email the logo">
      <LogoForm />
    </SmallPage>
  );
}
