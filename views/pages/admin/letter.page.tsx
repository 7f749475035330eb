import type { ReactElement } from 'react';
import { Action, AskedAction } from '../../components/desk/action.js';
import { counted } from '../../components/desk/counted.js';
import { deskHead, DeskPage, Panel } from '../../components/desk/desk-page.js';
import { LetterProgress, type Progress } from '../../components/desk/letter-progress.js';
import type { Head } from '../../head.js';
import type { LetterRow } from './letters.page.js';

type Props = LetterRow & { progress: Progress };

export const head = ({ subject }: Props): Head => deskHead(subject);

export default function LetterPage({
  id,
  subject,
  state,
  audience,
  recipients,
  progress,
}: Props): ReactElement {
  const path = `/admin/letters/${id}`;
  const people = counted(recipients, 'person', 'people');
  const who = audience === 'news' ? 'who consented to news' : 'at the front of the line';
  return (
    <DeskPage title={subject} lead={`${state === 'draft' ? 'A draft for' : 'To'} ${people} ${who}`}>
      <div className="desk__columns desk__columns--preview">
        {state === 'draft' ? (
          <Panel title="Before you send">
            <div className="desk__actions">
              <a className="button button--quiet" href={`${path}/draft`}>
                Edit
              </a>
              <Action path={`${path}/test`}>Send me a test</Action>
            </div>
            {recipients === 0 ? (
              <p>Nobody would get this letter now, so there is nothing to send.</p>
            ) : (
              <AskedAction
                path={`${path}/dispatch`}
                label={`Send to ${people}`}
                question={`This mails ${people}${audience === 'news' ? '' : ' and marks them as invited'}. Mail that has left can’t be taken back.`}
              >
                Yes, send it
              </AskedAction>
            )}
            <AskedAction
              path={`${path}/erasure`}
              label="Discard the draft"
              question="The draft is erased for good."
            >
              Yes, discard it
            </AskedAction>
          </Panel>
        ) : (
          <Panel title={state === 'stopped' ? 'Stopped' : 'Progress'}>
            <LetterProgress path={path} recipients={recipients} initial={progress} />
          </Panel>
        )}
        <iframe className="mail-preview" title="Preview of the letter" src={`${path}/preview`} />
      </div>
    </DeskPage>
  );
}
