import type { ReactElement } from 'react';
import { deskHead, DeskPage } from '../../components/desk/desk-page.js';
import { NotesForm } from '../../components/desk/notes-form.js';

export const head = deskHead('Private notes');

export default function NotesPage({ action }: { action: string }): ReactElement {
  return (
    <DeskPage title="Private notes" lead="These are not saved yet.">
      <div className="desk-panel desk-panel--narrow">
        <NotesForm action={action} />
      </div>
    </DeskPage>
  );
}
