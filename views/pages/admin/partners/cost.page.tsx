import type { ReactElement } from 'react';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { NarrowPanel } from '../../../components/desk/panel.js';
import { CostForm } from '../../../components/desk/partners/batch-cost.js';

export const head = deskHead('A batch’s cost');

/** The form comes back here after a failed post. */
export default function CostPage(props: { id: string; canBeRedeemed: boolean }): ReactElement {
  return (
    <DeskPage title="A batch’s cost" lead={<a href={`/admin/batches/${props.id}`}>Back to the batch</a>}>
      <NarrowPanel>
        <CostForm {...props} />
      </NarrowPanel>
    </DeskPage>
  );
}
