import type { ReactElement } from 'react';
import { deskHead, DeskPage } from '../../components/desk/desk-page.js';
import { NotesForm } from '../../components/desk/notes-form.js';
import { NarrowPanel } from '../../components/desk/panel.js';

export const head = deskHead('Private notes');

/** Where the form comes back after a failed post with scripts off. */
export default function NotesPage({ action }: { action: string }): ReactElement {
  return (
    <DeskPage title="Private notes" lead="These are not saved yet.">
      <NarrowPanel>
        <NotesForm action={action} />
      </NarrowPanel>
    </DeskPage>
  );
}
