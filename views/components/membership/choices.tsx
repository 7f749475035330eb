import type { ReactElement } from 'react';
import { lifetime, linkPurposes } from '../../../src/club/link-purposes.js';
import { useShell } from '../../shell.js';
import { Row, RowLink } from '../account/row.js';
import { PauseRow, ResumeRows, SkipRows } from './breaks.js';
import { ChoiceForm } from './choice-form.js';
import type { SkipChoices } from './skip-choices.js';
import type { MembershipSummary } from './summary.js';

export interface ChoicesProps {
  /** Missing for someone who came here signed in. */
  token?: string;
  email: string;
  summary: MembershipSummary;
  skips: SkipChoices;
  /** Missing while the club takes no cards. */
  plansPath?: string;
  isSignedIn: boolean;
}

/** What a member can do about their membership now. */
export function Choices({ token, email, summary, skips, plansPath, isSignedIn }: ChoicesProps): ReactElement {
  const { supportEmail } = useShell();
  const { standing, isSubscribed, isCanceled, renewsIfKept, price, hasBilling } = summary;
  return (
    <ul className="plain-list">
      {isCanceled && (
        <Row
          title="Changed your mind?"
          detail={`You can keep your plan${price ? `, at ${price}` : ''}.${renewsIfKept ? ` It then renews on ${renewsIfKept}.` : ''}`}
        >
          <ChoiceForm action="/membership/renewal" fields={{ token }} button="Keep my subscription" />
        </Row>
      )}
      {standing === 'paused' && <ResumeRows token={token} summary={summary} />}
      <SkipRows token={token} summary={summary} skips={skips} />
      {(standing === 'member' || standing === 'failing') && <PauseRow token={token} />}
      {hasBilling && <Billing email={email} isSignedIn={isSignedIn} />}
      {!isSubscribed && standing !== 'paused' && (
        <Row
          title={standing === 'ended' ? 'Join again' : 'Add months'}
          detail={`Nothing renews by itself now, and you will not be charged${hasBilling ? ' again' : ''}.`}
        >
          {plansPath ? (
            <RowLink href={plansPath}>Choose a plan</RowLink>
          ) : (
            <RowLink href={`mailto:${supportEmail}`}>Write to us</RowLink>
          )}
        </Row>
      )}
    </ul>
  );
}

function Billing({ email, isSignedIn }: Pick<ChoicesProps, 'email' | 'isSignedIn'>): ReactElement {
  const purpose = 'Change your card or plan, see receipts, or cancel.';
  const title = 'Billing and canceling';
  return isSignedIn ? (
    <Row title={title} detail={purpose}>
      <RowLink href="/customer-portal">Open the portal</RowLink>
    </Row>
  ) : (
    <Row
      title={title}
      detail={`${purpose} To keep your card safe, this takes a link that works for ${lifetime(linkPurposes.portal)}.`}
    >
      <ChoiceForm action="/membership" fields={{ email }} button="Email me the link" />
    </Row>
  );
}
