import { useEffect, type ReactElement } from 'react';
import { counted, figure } from '../../../../src/club/counted.js';
import { Action } from '../../../components/desk/action.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import type { ImportView } from '../../../components/desk/imports/counts.js';
import { useImportProgress } from '../../../components/desk/imports/use-import-progress.js';
import { Panel } from '../../../components/desk/panel.js';

export const head = deskHead('Import');

/** A long list, while the worker makes its preview. */
export default function ImportReadingPage(props: ImportView): ReactElement {
  const { id, name, state, total, rowsRead, refusal } = useImportProgress(props);
  const path = `/admin/imports/${id}`;
  const ready = state !== 'reading' && state !== 'refused';
  useEffect(() => {
    if (ready) location.reload();
  }, [ready]);

  return (
    <DeskPage
      title={name}
      lead="Nobody has been added."
      actions={<Action path={`${path}/discard`}>Discard</Action>}
    >
      {state === 'refused' ? (
        <Panel title="That list cannot be read">
          <p role="alert">{refusal}</p>
          <p>
            <a href="/admin/imports">Bring it again</a>
          </p>
        </Panel>
      ) : (
        <Panel title="Making the preview">
          <progress value={rowsRead} max={total || 1} aria-label="Progress" />
          <p role="status">
            {rowsRead ? `${figure(rowsRead)} of ${counted(total, 'row')} checked.` : 'Opening the list.'}
          </p>
          <p className="desk__lead">
            It goes on if you leave this page, and needs the worker to be running. <a href={path}>Refresh</a>
          </p>
        </Panel>
      )}
    </DeskPage>
  );
}
