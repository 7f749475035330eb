import type { ReactElement } from 'react';
import { SettingPage } from '../../components/account/setting-page.js';
import type { Head } from '../../head.js';
import { useOffer, useShell } from '../../shell.js';

export const head: Head = { title: 'Save your recovery codes', sheets: ['account'] };

export default function RecoveryCodesPage({ codes }: { codes: string[] }): ReactElement {
  const { club } = useOffer();
  const { role } = useShell();
  const file = [`${club.name} recovery codes. Each works once.`, '', ...codes, ''].join('\n');
  return (
    <SettingPage
      title={head.title}
      lead="Your authenticator app is on. If you lose it, each of these signs you in once."
    >
      <ul className="recovery-codes" translate="no">
        {codes.map((code) => (
          <li key={code}>
            <code>{code}</code>
          </li>
        ))}
      </ul>
      <p>We can’t show them again, so keep them somewhere other than your phone.</p>
      <a
        className="button"
        href={`data:text/plain,${encodeURIComponent(file)}`}
        download="recovery-codes.txt"
      >
        Download the codes
      </a>
      {role === 'operator' && (
        <a className="button button--quiet" href="/admin">
          Go on to the desk
        </a>
      )}
    </SettingPage>
  );
}
