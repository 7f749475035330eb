import type { ReactElement } from 'react';
import { ConfirmAction } from '../action.js';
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
  setAside: Finding[];
  full: Finding[];
}

export function Alerts({ hold, setAside, full }: AlertsView): ReactElement {
  return (
    <>
      {full.length > 0 && (
        <Panel title="Out of room" urgent>
          <Findings findings={full} />
        </Panel>
      )}
      {hold && <HoldPanel {...hold} leadsOn />}
      {setAside.length > 0 && (
        <Panel title="Codes that were set aside" urgent>
          <Findings findings={setAside} />
        </Panel>
      )}
    </>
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
        The site goes on, and new mail leaves. Packages, replacements, letters, older mail and changes at
        Stripe wait for you.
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
