import type { ReactElement } from 'react';
import { Action, ConfirmAction } from '../action.js';
import { Findings, type Finding } from '../findings.js';
import { Panel } from '../panel.js';

export interface HoldView {
  what: string;
  dataFrom: string;
  /** Nothing shows that the club did more after the data was saved. */
  mayBeMove: boolean;
}

export interface AlertsView {
  hold: HoldView | null;
  /** No operator has yet said why the club was not running then. */
  downtime?: { from: string; to: string };
  /** The operators who have yet to set up the app that is required. */
  withoutApp: string[];
  setAside: Finding[];
  full: Finding[];
}

export function Alerts({ hold, downtime, withoutApp, setAside, full }: AlertsView): ReactElement {
  return (
    <>
      {full.length > 0 && (
        <Panel title="Out of room" urgent>
          <Findings findings={full} />
        </Panel>
      )}
      {hold && <HoldPanel {...hold} leadsOn />}
      {downtime && <DowntimePanel {...downtime} />}
      {withoutApp.length > 0 && (
        <Panel title="A password alone still opens the desk" urgent>
          <p>
            {`Whoever has the password of ${withoutApp.join(' or ')} can set up the authenticator app that you require. Have them sign in and do it, or `}
            <a href="/admin/operators">remove them</a>.
          </p>
        </Panel>
      )}
      {setAside.length > 0 && (
        <Panel title="Codes that were set aside" urgent>
          <Findings findings={setAside} />
        </Panel>
      )}
    </>
  );
}

function DowntimePanel({ from, to }: { from: string; to: string }): ReactElement {
  return (
    <Panel title="Was the server put back from a snapshot?" urgent>
      <p>
        The club has no record of running from <strong>{from}</strong> to <strong>{to}</strong>. If it did
        run, what it did then is lost, and cards could go to a second person. Ask whoever runs your server.
      </p>
      <div className="desk__actions">
        <ConfirmAction
          label="It was put back"
          path="/admin/restore/snapshot"
          question="Cards and letters will wait until you have seen to what may be missing. Everyone is signed out, you too."
        >
          Put the club on hold
        </ConfirmAction>
        <Action path="/admin/restore/downtime">It was only off</Action>
      </div>
    </Panel>
  );
}

export function HoldPanel({
  what,
  dataFrom,
  mayBeMove,
  leadsOn,
}: HoldView & { leadsOn?: boolean }): ReactElement {
  return (
    <Panel title="The club is on hold" urgent>
      <p>
        {what} Its data is from <strong>{dataFrom}</strong>, and what was done after that may be missing.
      </p>
      <p>
        The site goes on, and new mail leaves. Packages, replacements, counters, letters, older mail and
        changes at Stripe wait for you.
      </p>
      {(leadsOn ?? mayBeMove) && (
        <div className="desk__actions">
          {leadsOn && (
            <a className="button" href="/admin/restore">
              See what may be missing
            </a>
          )}
          {mayBeMove && (
            <ConfirmAction
              label="It was a planned move"
              path="/admin/restore/planned-move"
              question={`Only if the club was stopped by ${dataFrom}. Any card that it sent later would go to a second person.`}
            >
              Nothing is missing: go on
            </ConfirmAction>
          )}
        </div>
      )}
    </Panel>
  );
}
