import type { ReactElement, ReactNode } from 'react';
import type { Standing } from '../../../../src/club/membership.js';
import { Confirmation } from '../../confirmation.js';
import { FactList } from '../../fact-list.js';
import { signed, type HistoryLine } from '../../membership/history.js';
import type { SkipChoices } from '../../membership/skip-choices.js';
import { membershipFacts, type MembershipSummary } from '../../membership/summary.js';
import { Action } from '../action.js';
import { Panel } from '../panel.js';
import { FreePlaces } from '../memberships/free-places.js';
import { StandingBadge } from '../memberships/standing-badge.js';
import { Table, TwoLines } from '../table.js';
import { Breaks } from './breaks.js';
import { InvitationForm, MonthsForm } from './membership-forms.js';

export interface MembershipView {
  standing: Standing | null;
  summary: MembershipSummary | null;
  skips: SkipChoices;
  /** The lines of their history that moved months or money. */
  ledger: HistoryLine[];
  wasReminded: boolean;
  /** When the place that the club offered them passes on. */
  keptUntil?: string;
  hasLapsed: boolean;
  /** Null while the club has no number of places. */
  freePlaces: number | null;
  takesCards: boolean;
  isOnHold: boolean;
}

type Props = MembershipView & { id: string };

export function MembershipPanel(props: Props): ReactElement {
  const { standing, summary, keptUntil, hasLapsed } = props;
  const noStanding = hasLapsed ? 'Let their invitation lapse' : 'Not in line, and not invited';
  return (
    <Panel title="Membership">
      <FactList
        facts={{
          Standing: standing ? <StandingBadge standing={standing} /> : noStanding,
          ...(keptUntil && { 'Place kept until': keptUntil }),
          ...(summary && { 'Months left': String(summary.monthsLeft), ...membershipFacts(summary) }),
        }}
      />
      {summary?.isCanceled && <p>They have canceled, and their subscription will not renew.</p>}
      {(summary?.pauseUnsent || summary?.renewalUnsent) && (
        <p>Stripe has yet to hear of this change. We keep trying until it has.</p>
      )}
      <NextStep {...props} />
    </Panel>
  );
}

function NextStep({ id, standing, summary, skips, wasReminded, takesCards, freePlaces }: Props): ReactNode {
  const path = `/admin/people/${id}`;
  switch (standing) {
    case null:
    case 'waiting':
      return (
        <Confirmation
          label="Invite them now"
          question={
            takesCards
              ? 'They are invited out of turn. The mail has a button for choosing a plan and paying by card.'
              : 'They are invited out of turn. Say how to pay, or they will have to reply and ask.'
          }
        >
          <FreePlaces free={freePlaces} />
          <InvitationForm action={`${path}/invitation`} />
        </Confirmation>
      );
    case 'invited':
      return wasReminded ? (
        <p>They have had their one reminder.</p>
      ) : (
        <Action path={`${path}/reminder`}>Remind them, once</Action>
      );
    case 'member':
    case 'failing':
    case 'paused':
      return <Breaks path={path} isPaused={standing === 'paused'} backOn={summary?.backOn} skips={skips} />;
    case 'ended':
      return null;
  }
}

export function MonthsPanel({ id, standing, summary, ledger, isOnHold, freePlaces }: Props): ReactElement {
  const hasNoPlace = standing === null || standing === 'waiting' || standing === 'ended';
  return (
    <Panel title="Paid months">
      <p>
        Record months paid in cash, given or taken back.
        {summary
          ? ' They are told by mail, without your reason.'
          : ' The first one makes them a member, and sends a welcome.'}
      </p>
      {hasNoPlace && <FreePlaces free={freePlaces} />}
      <MonthsForm action={`/admin/people/${id}/months`} isOnHold={isOnHold} />
      {summary && (
        <Table
          label="Paid months"
          compact
          rows={ledger}
          empty="No months yet. Their next paid invoice adds some."
          columns={{
            Entry: ({ what, amount, day, reason }) => (
              <TwoLines under={reason ? `${day} · ${reason}` : day}>
                {amount ? `${what}, ${amount}` : what}
              </TwoLines>
            ),
            Months: ({ months }) => signed(months ?? 0),
            Left: ({ balance }) => balance,
          }}
        />
      )}
    </Panel>
  );
}
