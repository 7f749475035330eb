import type { ReactElement } from 'react';
import { counted, figure } from '../../../../src/club/counted.js';
import { rowsIn, type ImportState } from '../../../../src/club/import-fields.js';
import { ConfirmAction } from '../../../components/desk/action.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { Counts, Faults, type FaultRow, type ImportView } from '../../../components/desk/imports/counts.js';
import { isBusy, useImportProgress } from '../../../components/desk/imports/use-import-progress.js';
import { Panel } from '../../../components/desk/panel.js';

export const head = deskHead('Import');

export default function ImportPage(props: ImportView & { faults: FaultRow[] }): ReactElement {
  const path = `/admin/imports/${props.id}`;
  const view = useImportProgress(props);
  const { name, state, total, counts, removed, spared, consent, at, refusal, canUndo } = view;
  const busy = isBusy(view);
  const made = counts.added + counts.applications;
  const changed = made + counts.unsubscribed + counts.bounced > 0;

  const undoing = state === 'undoing' || state === 'undone';
  const titles: Partial<Record<ImportState, string>> = {
    running: 'Importing',
    stopped: 'Stopped',
    done: 'Imported',
    undoing: 'Undoing',
    undone: 'Undone',
  };
  return (
    <DeskPage
      title={name}
      lead={`Brought in on ${at}.`}
      actions={
        <a className="button button--quiet" href="/admin/waitlist">
          See the waitlist
        </a>
      }
    >
      <Panel title={titles[state] ?? ''}>
        {busy && (
          <progress
            value={undoing ? removed + spared : rowsIn(counts)}
            max={(undoing ? made : total) || 1}
            aria-label="Progress"
          />
        )}
        <p role="status">
          {undoing
            ? `${figure(removed)} removed. ${figure(spared)} kept, because they had asked to join or something has happened to them since.`
            : `${figure(rowsIn(counts))} of ${counted(total, 'row')} done. No mail was sent.`}
        </p>
        {state === 'stopped' && <p role="alert">{refusal} Bring the list again to finish it, or undo it.</p>}
        {busy && (
          <p className="desk__lead">
            It goes on if you leave this page, and needs the worker to be running. <a href={path}>Refresh</a>
          </p>
        )}
        {consent && !undoing && <p>{`Where they agreed to news: ${consent}`}</p>}
        {canUndo && state !== 'undoing' && (busy || changed) && (
          <ConfirmAction
            path={`${path}/undo`}
            label={state === 'undone' ? 'Undo again' : 'Undo this import'}
            question="The people it added are removed, but for those who have since been mailed, changed something or brought a friend. The unsubscribes and bounces that only this list brought are lifted."
          >
            Yes, undo it
          </ConfirmAction>
        )}
      </Panel>
      {!undoing && <Counts counts={counts} />}
      {!undoing && <Faults id={props.id} first={props.faults} faulty={counts.faulty} />}
    </DeskPage>
  );
}
