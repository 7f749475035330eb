import type { ReactElement } from 'react';
import { deskHead, DeskPage } from '../../components/desk/desk-page.js';
import { InvitationForm, MonthsForm, SettlementForm } from '../../components/desk/person/membership-forms.js';

const forms = { months: MonthsForm, invitation: InvitationForm, settlement: SettlementForm };

export const head = deskHead('Membership');

export default function MembershipFormPage({
  form,
  action,
}: {
  form: keyof typeof forms;
  action: string;
}): ReactElement {
  const Fields = forms[form];
  return (
    <DeskPage title="Membership" lead="Nothing has changed yet.">
      <div className="desk-panel desk-panel--narrow">
        <Fields action={action} />
      </div>
    </DeskPage>
  );
}
