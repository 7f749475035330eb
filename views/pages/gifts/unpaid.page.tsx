import type { ReactElement } from 'react';
import { SmallPage } from '../../components/small-page.js';
import { SupportLink } from '../../components/support-link.js';
import type { Head } from '../../head.js';
import { useOffer } from '../../shell.js';

export const head: Head = { title: 'No payment yet' };

export default function UnpaidPage({ back }: { back: string }): ReactElement {
  return (
    <SmallPage title="No payment yet" lead="We have not heard from Stripe that this gift is paid for.">
      <p>
        If you did pay, don’t pay again: your gift is safe, and we will email you when the payment reaches us.
        If a day goes by, write to <SupportLink />.
      </p>
      {useOffer().switches.gifts && (
        <a className="button button--quiet" href={back}>
          Back to your gift
        </a>
      )}
    </SmallPage>
  );
}
