import type { ReactElement } from 'react';
import { deskHead, DeskPage } from '../../components/desk/desk-page.js';
import { ListForm } from '../../components/desk/imports/forms.js';

export const head = deskHead('Import');

/** Where a list that was refused comes back when scripts are off. */
export default function ImportNewPage(): ReactElement {
  return (
    <DeskPage title="Import">
      <div className="desk-panel desk-panel--narrow">
        <ListForm />
      </div>
    </DeskPage>
  );
}
