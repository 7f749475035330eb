import type { ReactElement } from 'react';
import { BrowserList, type ListedBrowser } from '../../components/account/browser-list.js';
import {
  Invited,
  JoinLine,
  PlaceInLine,
  type WaitlistPlace,
} from '../../components/account/place-in-line.js';
import { Row, RowLink } from '../../components/account/row.js';
import { Section } from '../../components/account/section.js';
import { SignInSettings, type SignInSettingsView } from '../../components/account/sign-in-settings.js';
import { WalletSection } from '../../components/account/wallet-section.js';
import { MembershipCard } from '../../components/membership/membership-card.js';
import type { MembershipSummary } from '../../components/membership/summary.js';
import { SiteLayout } from '../../components/site-layout.js';
import { BringAFriend, type Referral } from '../../components/waitlist/bring-a-friend.js';
import { PlacePassed } from '../../components/waitlist/place-passed.js';
import { PreferencesForm } from '../../components/waitlist/preferences-form.js';
import type { Head } from '../../head.js';

interface Props {
  membership: MembershipSummary | null;
  isInvited: boolean;
  hasLapsed: boolean;
  takesCards: boolean;
  /** Null while the member has no place on the waitlist. */
  line: WaitlistPlace | null;
  referral: Referral | null;
  settings: SignInSettingsView;
  browsers: ListedBrowser[];
}

export const head: Head = { title: 'Your account', sheets: ['account'] };

export default function OverviewPage({ referral, settings, browsers, ...standing }: Props): ReactElement {
  return (
    <SiteLayout>
      <div className="account">
        <h1>Your account</h1>
        <Standing {...standing} />
        {referral && <BringAFriend {...referral} />}
        <WalletSection />
        {standing.membership && standing.line && (
          <Section id="choices" title="Name and news">
            <PreferencesForm
              {...standing.line}
              isMember
              action="/account/waitlist/choices"
              button="Save changes"
            />
          </Section>
        )}
        <Section id="signing-in" title="Signing in">
          <SignInSettings {...settings} />
        </Section>
        <Section id="browsers" title="Signed-in browsers">
          <BrowserList browsers={browsers} />
        </Section>
        <Section id="data" title="Your data">
          <ul className="plain-list">
            <Row
              title="Take a copy"
              detail="What we keep about you, apart from our staff’s notes, as one file."
            >
              <RowLink href="/account/download">Download data</RowLink>
            </Row>
            <Row title="Leave" detail="Delete your account, with or without your place in line.">
              <RowLink href="/account/deletion">Delete account</RowLink>
            </Row>
            <Row title="Be forgotten" detail="Erase your account and all else that we keep about you.">
              <RowLink href="/account/erasure">Erase everything</RowLink>
            </Row>
          </ul>
        </Section>
      </div>
    </SiteLayout>
  );
}

function Standing({
  membership,
  isInvited,
  hasLapsed,
  takesCards,
  line,
}: Omit<Props, 'referral' | 'settings' | 'browsers'>): ReactElement {
  if (membership) {
    return (
      <MembershipCard summary={membership}>
        <a className="button" href="/membership">
          Manage my membership
        </a>
      </MembershipCard>
    );
  }
  if (isInvited) return <Invited line={line} takesCards={takesCards} />;
  if (hasLapsed && line) {
    return (
      <PlaceInLine {...line}>
        <div className="stack">
          <h2>Your invitation has lapsed</h2>
          <PlacePassed />
        </div>
      </PlaceInLine>
    );
  }
  return line ? <PlaceInLine {...line} /> : <JoinLine />;
}
