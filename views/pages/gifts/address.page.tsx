import type { ReactElement } from 'react';
import { AddressForm } from '../../components/gifts/address-form.js';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Correct the address' };

export default function AddressPage({ token }: { token?: string }): ReactElement {
  return (
    <SmallPage title="Where should your gift go?">
      <AddressForm action="/gift/purchase/address" token={token} />
    </SmallPage>
  );
}
