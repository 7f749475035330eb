import type { ReactElement } from 'react';
import { counted, figure } from '../../../../src/club/counted.js';
import { Confirmation } from '../../../components/confirmation.js';
import { Action, ConfirmAction } from '../../../components/desk/action.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { Findings, type Finding } from '../../../components/desk/findings.js';
import { LetterProgress } from '../../../components/desk/letters/letter-progress.js';
import { LetterScheduleForm } from '../../../components/desk/letters/letter-schedule-form.js';
import { FreePlaces } from '../../../components/desk/memberships/free-places.js';
import { Panel } from '../../../components/desk/panel.js';
import type { Head } from '../../../head.js';
import type { LetterRow } from './letters.page.js';

interface Props extends LetterRow {
  leftOut: { why: string; count: number }[];
  /** Why its mail waits. */
  troubles: Finding[];
  invites: boolean;
  /** Null while the club has no number of places. */
  freePlaces: number | null;
  /** Its readers have not agreed to news. */
  isNotice?: boolean;
  seen: string;
}

export const head = ({ subject }: Props): Head => deskHead(subject);

export default function LetterPage(letter: Props): ReactElement {
  const { id, subject, state, to, when, recipients, invites, progress, troubles } = letter;
  const path = `/admin/letters/${id}`;
  return (
    <DeskPage
      title={subject}
      lead={to}
      actions={
        <a className="button button--quiet" href={`${path}/new`}>
          Copy into a new draft
        </a>
      }
    >
      <div className="desk__columns desk__columns--preview">
        {state === 'draft' && <BeforeSending {...letter} />}
        {state === 'scheduled' && (
          <Panel title="Scheduled">
            <p>
              It starts on <strong>{when}</strong>, Portland time, to whoever belongs to its audience then.
            </p>
            <Headcount {...letter} />
            {invites && <FreePlaces free={letter.freePlaces} wanted={recipients} />}
            <Action path={`${path}/schedule-cancellation`}>Cancel the schedule</Action>
          </Panel>
        )}
        {state !== 'draft' && state !== 'scheduled' && (
          <Panel title={state === 'stopped' ? 'Stopped' : 'Progress'}>
            <p className="desk__lead">{`Started ${when}`}</p>
            {troubles.length > 0 && <Findings findings={troubles} />}
            <LetterProgress
              id={id}
              recipients={recipients}
              invites={invites}
              isStopped={state === 'stopped'}
              initial={progress}
            />
          </Panel>
        )}
        <iframe className="mail-preview" title="Preview of the letter" src={`${path}/preview`} />
      </div>
    </DeskPage>
  );
}

const NO_NEWS =
  'News and offers may not go to those who never agreed to news. If it has any, edit it and choose another audience.';

function BeforeSending(letter: Props): ReactElement {
  const { id, recipients, invites, isNotice, seen } = letter;
  const path = `/admin/letters/${id}`;
  const people = counted(recipients, 'person', 'people');
  return (
    <Panel title="Before you send">
      <Headcount {...letter} />
      {invites && <FreePlaces free={letter.freePlaces} wanted={recipients} />}
      <div className="desk__actions">
        <a className="button button--quiet" href={`${path}/draft`}>
          Edit
        </a>
        <Action path={`${path}/test`}>Send me a test</Action>
      </div>
      {recipients > 0 && (
        <div className="letter-send">
          <ConfirmAction
            path={`${path}/dispatch`}
            seen={seen}
            label={`Send to ${people}`}
            question={`This mails ${people}${invites ? ' and marks them as invited' : ''}. ${isNotice ? NO_NEWS : 'Mail that has left can’t be taken back.'}`}
          >
            {isNotice ? 'It is only a notice: send it' : 'Yes, send it'}
          </ConfirmAction>
        </div>
      )}
      <Confirmation
        label="Send it later"
        question={`You can cancel until it starts.${isNotice ? ` ${NO_NEWS}` : ''}`}
      >
        <LetterScheduleForm id={id} seen={seen} />
      </Confirmation>
      <ConfirmAction
        path={`${path}/erasure`}
        label="Discard the draft"
        question="The draft is erased for good."
      >
        Yes, discard it
      </ConfirmAction>
    </Panel>
  );
}

function Headcount({ recipients, leftOut }: Props): ReactElement {
  const others = leftOut.reduce((sum, { count }) => sum + count, 0);
  return (
    <div className="letter-headcount">
      <p>
        <strong>{recipients > 0 ? counted(recipients, 'person', 'people') : 'Nobody'}</strong> would get it
        now.
        {others > 0 && ` It leaves out ${figure(others)}:`}
      </p>
      {others > 0 && (
        <ul>
          {leftOut.map(({ why, count }) => (
            <li key={why}>{`${figure(count)} ${why}`}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
