import { useEffect, useState, type ReactElement } from 'react';
import { rowsIn } from '../../../src/club/import-fields.js';
import { AskedAction } from '../../components/desk/action.js';
import { counted, figure } from '../../components/desk/counted.js';
import { deskHead, DeskPage, Panel } from '../../components/desk/desk-page.js';
import { Counts, Faults, type FaultRow, type ImportView } from '../../components/desk/import-counts.js';

const REFRESH_MS = 1000;

export const head = deskHead('Import');

export default function ImportPage(
  props: ImportView & { faults: FaultRow[]; canUndo: boolean },
): ReactElement {
  const path = `/admin/imports/${props.id}`;
  const [view, setView] = useState<ImportView>(props);
  const { name, state, total, counts, removed, spared, consent, at } = view;
  const busy = state === 'running' || state === 'undoing';
  const made = counts.added + counts.applications;

  useEffect(() => {
    if (!busy) return;
    const refresh = async (): Promise<void> => {
      const response = await fetch(`${path}/progress`, { headers: { Accept: 'application/json' } });
      if (response.ok) setView((await response.json()) as ImportView);
    };
    // A refresh that fails is made up for by the next.
    const timer = setInterval(() => void refresh().catch(() => undefined), REFRESH_MS);
    return () => clearInterval(timer);
  }, [path, busy]);

  const undoing = state === 'undoing' || state === 'undone';
  const titles = { draft: '', running: 'Importing', done: 'Imported', undoing: 'Undoing', undone: 'Undone' };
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
      <Panel title={titles[state]}>
        {busy && (
          <progress
            value={undoing ? removed + spared : rowsIn(counts)}
            max={(undoing ? made : total) || 1}
            aria-label="Progress"
          />
        )}
        <p role="status">
          {undoing
            ? `${figure(removed)} removed. ${figure(spared)} kept, because something has happened to them since.`
            : `${figure(rowsIn(counts))} of ${counted(total, 'row')} done. No mail was sent.`}
        </p>
        {busy && (
          <p className="desk__lead">
            It goes on if you leave this page, and needs the worker to be running. <a href={path}>Refresh</a>
          </p>
        )}
        {consent && !undoing && <p>{`Where they agreed to news: ${consent}`}</p>}
        {props.canUndo && !undoing && (busy || made > 0) && (
          <AskedAction
            path={`${path}/undo`}
            label="Undo this import"
            question="The people it added are removed, but for those who have since been mailed, changed something or brought a friend. Unsubscribed and bounced addresses stay on the do-not-mail list."
          >
            Yes, undo it
          </AskedAction>
        )}
      </Panel>
      {!undoing && <Counts counts={counts} />}
      {!undoing && <Faults id={props.id} first={props.faults} faulty={counts.faulty} />}
    </DeskPage>
  );
}
