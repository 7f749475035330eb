import type { ReactElement } from 'react';
import { planName, type PlanId } from '../../../src/club/plans.js';
import { useOffer } from '../../shell.js';

/** A place in line, printed like the number one pulls at a counter. */
export function PlaceTicket({ place, planId }: { place: number; planId: PlanId }): ReactElement {
  const { club } = useOffer();
  return (
    <div className="place-ticket">
      <p className="place-ticket__number">
        You&apos;re number <strong>{place.toLocaleString('en-US')}</strong>
      </p>
      <p className="place-ticket__stub">
        <span>{club.name} waitlist</span>
        <span>{planName(useOffer(), planId)}</span>
      </p>
    </div>
  );
}
