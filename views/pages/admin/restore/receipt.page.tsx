import type { ReactElement } from 'react';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { NarrowPanel } from '../../../components/desk/panel.js';
import { ReceiptForm } from '../../../components/desk/restore/receipt-form.js';

export const head = deskHead('Give a receipt');

/** Where a receipt that was refused comes back when scripts are off. */
export default function ReceiptPage(): ReactElement {
  return (
    <DeskPage title="Give a receipt" actions={<a href="/admin/restore">Back to the steps</a>}>
      <NarrowPanel>
        <ReceiptForm />
      </NarrowPanel>
    </DeskPage>
  );
}
