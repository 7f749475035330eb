import type { ReactElement } from 'react';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { ListForm } from '../../../components/desk/imports/forms.js';
import { NarrowPanel } from '../../../components/desk/panel.js';

export const head = deskHead('Import');

/** Where a list that was refused comes back when scripts are off. */
export default function ImportNewPage(): ReactElement {
  return (
    <DeskPage title="Import">
      <NarrowPanel>
        <ListForm />
      </NarrowPanel>
    </DeskPage>
  );
}
