import type { ReactElement } from 'react';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { CorrectionForm } from '../../../components/desk/imports/members.js';
import { NarrowPanel } from '../../../components/desk/panel.js';

export const head = deskHead('Correct a member’s months');

/** Where a correction that was refused comes back when scripts are off. */
export default function MembersCorrectPage({ id }: { id: string }): ReactElement {
  return (
    <DeskPage title="Correct a member’s months">
      <NarrowPanel>
        <CorrectionForm id={id} />
      </NarrowPanel>
    </DeskPage>
  );
}
