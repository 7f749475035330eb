import type { ReactElement } from 'react';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { WithdrawalForm } from '../../../components/desk/gifts/withdrawal-form.js';
import { NarrowPanel } from '../../../components/desk/panel.js';
import { AddressForm } from '../../../components/gifts/address-form.js';

export const head = deskHead('Gift');

/** Where a refused form of a gift's page comes back. */
export default function GiftFormPage({
  form,
  id,
}: {
  form: 'address' | 'withdrawal';
  id: string;
}): ReactElement {
  return (
    <DeskPage
      title={form === 'address' ? 'Change the address' : 'Take the gift back'}
      lead={<a href={`/admin/gifts/${id}`}>Back to the gift</a>}
    >
      <NarrowPanel>
        {form === 'address' ? (
          <AddressForm action={`/admin/gifts/${id}/address`} />
        ) : (
          <WithdrawalForm id={id} asksAmount />
        )}
      </NarrowPanel>
    </DeskPage>
  );
}
