import type { ReactElement } from 'react';
import { memberLimits } from '../../../../src/club/member-imports.js';
import { Action } from '../../../components/desk/action.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { ListForm } from '../../../components/desk/imports/forms.js';
import { Panel } from '../../../components/desk/panel.js';

export const head = deskHead('Move members in');

export default function MembersNewPage(): ReactElement {
  return (
    <DeskPage
      title="Move members in"
      lead="Bring those who pay already, with their months and dates. You see a rehearsal of three shipments first, and nobody is mailed."
    >
      <Panel title="From a sheet">
        <ListForm
          path="/admin/imports/members"
          megabytes={memberLimits.megabytes}
          hint="CSV or .xlsx, with each member’s email and their months left or the date they have paid through. It may also have their name, plan, member since, amount last paid, paused, Stripe customer id, consent and notes."
        />
      </Panel>
      <Panel title="From Stripe">
        <p>
          Reads your subscribers, and works out their months from what they paid. Nothing is changed at
          Stripe. Someone who is also in a sheet becomes one member, whichever you bring first.
        </p>
        <Action path="/admin/imports/stripe">Read Stripe</Action>
      </Panel>
    </DeskPage>
  );
}
