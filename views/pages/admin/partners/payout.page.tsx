import type { ReactElement } from 'react';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { NarrowPanel } from '../../../components/desk/panel.js';
import { PayoutForm } from '../../../components/desk/partners/payouts.js';
import { PartnerLink } from '../../../components/desk/partners/stock-tables.js';

export const head = deskHead('Record a payout');

/** The form comes back here after a failed post. */
export default function PayoutPage({ id }: { id: string }): ReactElement {
  return (
    <DeskPage title="Record a payout" lead={<PartnerLink id={id} name="Back to the partner" />}>
      <NarrowPanel>
        <PayoutForm id={id} />
      </NarrowPanel>
    </DeskPage>
  );
}
