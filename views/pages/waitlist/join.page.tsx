import { useState, type ReactElement } from 'react';
import type { Arrival } from '../../../src/club/arrival.js';
import type { PlanId } from '../../../src/club/plans.js';
import { SmallPage } from '../../components/small-page.js';
import { WaitlistForm } from '../../components/waitlist-form.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Join the waitlist' };

export default function JoinPage(props: { planId: PlanId; arrival: Arrival }): ReactElement {
  const [planId, setPlanId] = useState(props.planId);
  return (
    <SmallPage title="Join the waitlist" lead="Save your place in line. You can change your plan later.">
      <WaitlistForm planId={planId} onPlanChange={setPlanId} arrival={props.arrival} />
    </SmallPage>
  );
}
