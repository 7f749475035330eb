import type { ReactElement } from 'react';
import type { Arrival } from '../../../src/club/arrival.js';
import type { PlanId } from '../../../src/club/plans.js';
import { SmallPage } from '../../components/small-page.js';
import { WaitlistForm } from '../../components/waitlist-form.js';
import { PlanSelect } from '../../components/waitlist/plan-select.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Join the waitlist' };

export default function JoinPage({ planId, arrival }: { planId?: PlanId; arrival: Arrival }): ReactElement {
  return (
    <SmallPage title="Join the waitlist" lead="Save your place in line. You can change your plan later.">
      <WaitlistForm arrival={arrival}>
        <PlanSelect label="Plan" planId={planId} />
      </WaitlistForm>
    </SmallPage>
  );
}
