import type { ReactElement } from 'react';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { PaidBackForm } from '../../../components/desk/gifts/paid-back-form.js';
import { NarrowPanel } from '../../../components/desk/panel.js';
import { AddressForm } from '../../../components/gifts/address-form.js';

export const head = deskHead('Gift');

const titles = {
  address: 'Change the address',
  withdrawal: 'Take the gift back',
  settlement: 'Settle the failed refund',
};

/** Where a refused form of a gift's page comes back. */
export default function GiftFormPage({ form, id }: { form: keyof typeof titles; id: string }): ReactElement {
  return (
    <DeskPage title={titles[form]} lead={<a href={`/admin/gifts/${id}`}>Back to the gift</a>}>
      <NarrowPanel>
        {form === 'address' ? (
          <AddressForm action={`/admin/gifts/${id}/address`} />
        ) : (
          <PaidBackForm id={id} form={form} />
        )}
      </NarrowPanel>
    </DeskPage>
  );
}
