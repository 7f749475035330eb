import type { ReactElement } from 'react';
import { Section } from '../../components/account/section.js';
import { WalletSection } from '../../components/account/wallet-section.js';
import { Choices, type ChoicesProps } from '../../components/membership/choices.js';
import { MembershipCard } from '../../components/membership/membership-card.js';
import { signed, type LedgerLine } from '../../components/membership/summary.js';
import { SiteLayout } from '../../components/site-layout.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Your membership', sheets: ['account', 'membership'] };

export default function MembershipPage({
  ledger,
  ...props
}: ChoicesProps & { ledger: LedgerLine[] }): ReactElement {
  const { email, summary } = props;
  return (
    <SiteLayout>
      <div className="account">
        <div>
          <h1>Your membership</h1>
          <p className="small-page__lead">{email}</p>
        </div>
        <MembershipCard summary={summary}>
          {summary.pauseUnsent && (
            <p className="membership__note">
              We are passing this change on to Stripe, which takes our payments. Reload in a moment to see it
              settled.
            </p>
          )}
        </MembershipCard>
        <WalletSection />
        <Section title="Your choices">
          <Choices {...props} />
        </Section>
        {ledger.length > 0 && (
          <Section title="Your months">
            <ol className="months plain-list">
              {ledger.map(({ id, day, what, amount, months }) => (
                <li key={id}>
                  <span>
                    {amount ? `${what}, ${amount}` : what} <small>{day}</small>
                  </span>
                  <b>{signed(months)}</b>
                </li>
              ))}
            </ol>
          </Section>
        )}
      </div>
    </SiteLayout>
  );
}
