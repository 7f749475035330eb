import type { ReactElement } from 'react';
import type { MonthSoFar } from '../../../../src/club/books.js';
import { counted, figure } from '../../../../src/club/counted.js';
import { Alerts, type AlertsView } from '../../../components/desk/restore/alerts.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { Findings, type Finding } from '../../../components/desk/findings.js';
import {
  MembershipTotals,
  type MembershipFigures,
} from '../../../components/desk/memberships/membership-totals.js';
import { stuckFinding } from '../../../components/desk/gifts/stuck-finding.js';
import { Panel } from '../../../components/desk/panel.js';
import { Readiness, type ReadinessView } from '../../../components/desk/shipments/readiness.js';
import { FirstEvening, type SetupStep } from '../../../components/desk/overview/first-evening.js';
import { SignUpChart, type Day } from '../../../components/desk/overview/sign-up-chart.js';
import { TopSources, type SourceCounts } from '../../../components/desk/sources/source-table.js';
import { Total } from '../../../components/desk/total.js';

interface Props {
  /** A new club's checklist. */
  setup: SetupStep[] | null;
  backup: Finding;
  alerts: AlertsView;
  readiness: ReadinessView;
  memberships: MembershipFigures;
  books: MonthSoFar;
  stripeTrouble: Finding[];
  stuckGifts: number;
  applications: { waiting: number; held: number };
  waitlist: {
    total: number;
    invited: number;
    unconfirmed: number;
    plans: { id: string; name: string; count: number }[];
  };
  accounts: number;
  mailHealth: Finding[];
  /** No mail is leaving, which comes before all else. */
  mailStopped: boolean;
  days: Day[];
  sources: SourceCounts;
}

export const head = deskHead('Overview');

export default function OverviewPage({
  setup,
  backup,
  alerts,
  readiness,
  memberships,
  books,
  stripeTrouble,
  stuckGifts,
  applications,
  waitlist,
  accounts,
  mailHealth,
  mailStopped,
  days,
  sources,
}: Props): ReactElement {
  const mail = (
    <Panel title="Mail" urgent={mailStopped}>
      <Findings findings={mailHealth} />
    </Panel>
  );
  return (
    <DeskPage title="Overview" lead="All times on the desk are Portland time.">
      <Alerts {...alerts} />
      {mailStopped && mail}
      {setup && !alerts.hold && <FirstEvening steps={setup} />}
      {!alerts.hold && <Readiness {...readiness} />}
      {stripeTrouble.length > 0 && (
        <Panel title="Stripe" urgent>
          <Findings findings={stripeTrouble} />
        </Panel>
      )}
      {stuckGifts > 0 && (
        <Panel title="Gifts">
          <Findings findings={[stuckFinding(stuckGifts)]} />
        </Panel>
      )}
      <div className="totals">
        <MembershipTotals {...memberships} books={books} />
        <Total
          count={applications.waiting}
          label="Applications waiting"
          href="/admin/applications?status=waiting"
        >
          {`${applications.held > 0 ? `${figure(applications.held)} more` : 'None'} held as likely spam`}
        </Total>
        <Total count={waitlist.total} label="On the waitlist" href="/admin/waitlist?status=in-line">
          {`${figure(waitlist.invited)} of them invited, ${figure(waitlist.unconfirmed)} more unconfirmed`}
        </Total>
        <Total count={accounts} label="Accounts" href="/admin/members?role=member">
          People who can sign in
        </Total>
      </div>
      <div className="desk__columns">
        <div className="desk__column">
          {!mailStopped && mail}
          <Panel title={`Sign-ups in the last ${days.length} days`}>
            <SignUpChart days={days} />
          </Panel>
        </div>
        <div className="desk__column">
          {(!setup || backup.tone === 'bad') && (
            <Panel title="Backup" urgent={backup.tone === 'bad'}>
              <Findings findings={[backup]} />
            </Panel>
          )}
          <Panel title="Waitlist by plan">
            <ul className="shares">
              {waitlist.plans.map(({ id, name, count }) => (
                <li key={id}>
                  <a href={`/admin/waitlist?status=in-line&plan=${id}`}>{name}</a>
                  <span>{counted(count, 'person', 'people')}</span>
                  <progress value={count} max={waitlist.total || 1} aria-hidden />
                </li>
              ))}
            </ul>
          </Panel>
          <TopSources {...sources} />
        </div>
      </div>
    </DeskPage>
  );
}
