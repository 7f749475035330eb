import type { ReactElement } from 'react';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { NarrowPanel } from '../../../components/desk/panel.js';
import { PhotoForm } from '../../../components/desk/partners/photo-form.js';
import { PartnerLink } from '../../../components/desk/partners/stock-tables.js';

export const head = deskHead('A partner’s photo');

/** Where an upload that failed comes back with scripts off. */
export default function PhotoPage({ id }: { id: string }): ReactElement {
  return (
    <DeskPage title="A partner’s photo" lead={<PartnerLink id={id} name="Back to the partner" />}>
      <NarrowPanel>
        <PhotoForm id={id} />
      </NarrowPanel>
    </DeskPage>
  );
}
