import type { ReactElement } from 'react';
import { memberLimits } from '../../../../src/club/member-imports.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { ListForm } from '../../../components/desk/imports/forms.js';
import { NarrowPanel } from '../../../components/desk/panel.js';

export const head = deskHead('Move members in');

export default function MembersNewPage(): ReactElement {
  return (
    <DeskPage
      title="Move members in"
      lead="Bring those who pay already, with their months and dates. You see a rehearsal of three shipments first, and nobody is mailed."
    >
      <NarrowPanel>
        <ListForm
          path="/admin/imports/members"
          megabytes={memberLimits.megabytes}
          hint="CSV or .xlsx, with each member’s email and their months left or the date they have paid through. It may also have their name, plan, member since, amount last paid, paused, Stripe customer id, consent and notes."
        />
      </NarrowPanel>
    </DeskPage>
  );
}
