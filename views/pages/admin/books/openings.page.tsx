import type { ReactElement } from 'react';
import { OpeningWorthForm } from '../../../components/desk/books/opening-worth-form.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { NarrowPanel } from '../../../components/desk/panel.js';

export const head = deskHead('Opening balances');

/** Where the form comes back after a failed post with scripts off. */
export default function OpeningsPage(): ReactElement {
  return (
    <DeskPage title="Opening balances" lead="Nothing has changed yet.">
      <NarrowPanel>
        <OpeningWorthForm />
      </NarrowPanel>
    </DeskPage>
  );
}
