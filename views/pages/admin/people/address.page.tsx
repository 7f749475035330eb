import type { ReactElement } from 'react';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { NarrowPanel } from '../../../components/desk/panel.js';
import { AddressForm, type Addressed } from '../../../components/desk/people/address-form.js';

export const head = deskHead('Correct an address');

/** Where the form comes back after a failed post with scripts off. */
export default function AddressPage(person: Addressed): ReactElement {
  return (
    <DeskPage title="Correct an address" lead={person.email}>
      <NarrowPanel>
        <AddressForm {...person} />
      </NarrowPanel>
    </DeskPage>
  );
}
