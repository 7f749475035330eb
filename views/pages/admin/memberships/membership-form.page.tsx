import type { ReactElement } from 'react';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { PriceAnswerForm } from '../../../components/desk/memberships/price-question.js';
import { NarrowPanel } from '../../../components/desk/panel.js';
import {
  InvitationForm,
  MonthsForm,
  SettlementForm,
} from '../../../components/desk/people/membership-forms.js';

const forms = {
  months: MonthsForm,
  invitation: InvitationForm,
  settlement: SettlementForm,
  price: PriceAnswerForm,
};

export const head = deskHead('Membership');

/** Where the form comes back after a failed post with scripts off. */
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
      <NarrowPanel>
        <Fields action={action} />
      </NarrowPanel>
    </DeskPage>
  );
}
