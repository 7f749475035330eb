import type { ReactElement } from 'react';
import { figure } from '../../../../src/club/counted.js';
import { STAY_MARKS } from '../../../../src/club/leaving.js';
import { ReasonsPanel, type Reasons } from '../../../components/desk/books/reasons.js';
import {
  atEnd,
  MonthsTable,
  percent,
  StaysTable,
  type MonthOfMembers,
  type StayGroup,
} from '../../../components/desk/books/stays.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { Panel } from '../../../components/desk/panel.js';
import { Total } from '../../../components/desk/total.js';
import type { Head } from '../../../head.js';

interface Props {
  months: MonthOfMembers[];
  everyone: StayGroup;
  byPlan: StayGroup[];
  bySource: StayGroup[];
  reasons: Reasons;
}

export const head: Head = { ...deskHead('Who stays'), sheets: ['desk', 'desk-stays'] };

/** Past this many, months and sources are folded away. */
const SHOWN_AT_ONCE = 12;

export default function MembersPage({ months, everyone, byPlan, bySource, reasons }: Props): ReactElement {
  const [thisMonth] = months;
  if (!thisMonth) {
    return (
      <DeskPage title="Who stays">
        <p className="empty">Once the club has members, this page shows who joins, who leaves and why.</p>
      </DeskPage>
    );
  }
  const [older, smaller] = [months.slice(SHOWN_AT_ONCE), bySource.slice(SHOWN_AT_ONCE)];
  const longest = everyone.beyond.findLastIndex((share) => share !== null);
  return (
    <DeskPage title="Who stays" lead="A member has paid months left, or a subscription that will renew.">
      <div className="totals">
        <Total count={atEnd(thisMonth)} label="Members today" href="/admin/memberships">
          {`This month, ${figure(thisMonth.joined)} joined and ${figure(thisMonth.left)} left`}
        </Total>
        {longest >= 0 && (
          <Total
            count={percent(everyone.beyond[longest] ?? 0)}
            label={`Stay after month ${STAY_MARKS[longest] ?? 0}`}
            href="#how-long"
          >
            {`The average so far is ${everyone.averageMonths.toFixed(1)} months`}
          </Total>
        )}
      </div>
      <div className="desk__columns">
        <div className="desk__column">
          <Panel title="Month by month">
            <MonthsTable months={months.slice(0, SHOWN_AT_ONCE)} unsettled={2} />
            {older.length > 0 && (
              <details className="show-more">
                <summary>Show earlier months</summary>
                <MonthsTable months={older} />
              </details>
            )}
            <small>
              Someone who is back by the end of the next month never left, so Left can still fall until then.
              Paused is for any part of the month, and those are still members.
            </small>
          </Panel>
          <section id="how-long" className="desk-panel">
            <h2>How long members stay</h2>
            <StaysTable by="Plan" groups={[everyone, ...byPlan]} />
            <StaysTable by="Source" groups={bySource.slice(0, SHOWN_AT_ONCE)} />
            {smaller.length > 0 && (
              <details className="show-more">
                <summary>Show smaller sources</summary>
                <StaysTable by="Source" groups={smaller} />
              </details>
            )}
            <small>
              Each 15th is a month, and averages are so far. A share counts only those who have had time to
              get that far, and a dash means that nobody has here. Those who were moved in keep their earlier
              months.
            </small>
          </section>
        </div>
        <div className="desk__column">
          <ReasonsPanel {...reasons} />
        </div>
      </div>
    </DeskPage>
  );
}
