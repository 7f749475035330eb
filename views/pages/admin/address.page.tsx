import type { ReactElement } from 'react';
import { deskHead, DeskPage } from '../../components/desk/desk-page.js';
import { AddressForm, type Addressed } from '../../components/desk/person/address-form.js';

export const head = deskHead('Correct an address');

export default function AddressPage(person: Addressed): ReactElement {
  return (
    <DeskPage title="Correct an address" lead={person.email}>
      <div className="desk-panel desk-panel--narrow">
        <AddressForm {...person} />
      </div>
    </DeskPage>
  );
}
