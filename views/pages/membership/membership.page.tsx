import type { ReactElement } from 'react';
import { Section } from '../../components/account/section.js';
import { WalletSection } from '../../components/account/wallet-section.js';
import { Choices, type ChoicesProps } from '../../components/membership/choices.js';
import { LEAVING_QUESTION, LeavingQuestion } from '../../components/membership/leaving-question.js';
import { MembershipCard } from '../../components/membership/membership-card.js';
import { signed, type HistoryLine } from '../../components/membership/history.js';
import { SiteLayout } from '../../components/site-layout.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Your membership', sheets: ['account', 'membership'] };

export default function MembershipPage({
  history,
  asksWhy,
  ...props
}: ChoicesProps & { history: HistoryLine[]; asksWhy: boolean }): ReactElement {
  const { email, summary } = props;
  return (
    <SiteLayout>
      <div className="account">
        <div>
          <h1>Your membership</h1>
          <p className="small-page__lead">{email}</p>
        </div>
        <MembershipCard summary={summary}>
          {(summary.pauseUnsent || summary.renewalUnsent) && (
            <p className="membership__note">
              We are passing this change on to Stripe, which takes our payments. Reload in a moment to see it
              settled.
            </p>
          )}
        </MembershipCard>
        {asksWhy && (
          <Section id="why" title={LEAVING_QUESTION}>
            <LeavingQuestion token={props.token} />
          </Section>
        )}
        <WalletSection />
        <Section title="Your choices">
          <Choices {...props} />
        </Section>
        {history.length > 0 && (
          <Section title="Your history">
            <ol className="months plain-list">
              {history.map(({ id, day, what, amount, months }) => (
                <li key={id}>
                  <span>
                    {amount ? `${what}, ${amount}` : what} <small>{day}</small>
                  </span>
                  {months !== undefined && <b>{signed(months)}</b>}
                </li>
              ))}
            </ol>
          </Section>
        )}
      </div>
    </SiteLayout>
  );
}
