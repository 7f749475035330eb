import type { ReactElement } from 'react';
import type { MonthSoFar } from '../../../../src/club/books.js';
import { signedMoney } from '../../../../src/club/costs.js';
import { counted, figure } from '../../../../src/club/counted.js';
import { money } from '../../../../src/club/money.js';
import { monthName } from '../../../../src/club/shipment-dates.js';
import { Total } from '../total.js';
import { InvitationsTotal } from './invitations-total.js';

export interface MembershipFigures {
  members: number;
  paused: number;
  failing: number;
  /** Invited, and not yet members. */
  stillInvited: number;
  invited: number;
  joined: number;
  toReview: number;
}

/** From $1,000 on, a tile has no room for cents. */
const toFitTile = (cents: number): number => (cents < 100_000 ? cents : Math.round(cents / 100) * 100);

export function MembershipTotals({
  members,
  paused,
  failing,
  stillInvited,
  invited,
  joined,
  toReview,
  books: { month, received, earned },
}: MembershipFigures & { books: MonthSoFar }): ReactElement {
  return (
    <>
      <Total count={members} label="Members" href="/admin/memberships">
        {paused + failing > 0
          ? `${figure(paused)} of them paused, ${figure(failing)} with a failing payment`
          : 'None paused, and no payment failing'}
      </Total>
      <Total
        count={money(toFitTile(received.cents))}
        label={`Received in ${monthName(month)}`}
        href={toReview > 0 ? '/admin/payments' : '/admin/books'}
      >
        {toReview > 0
          ? `${counted(toReview, 'payment needs', 'payments need')} your judgment`
          : earned.unknown > 0
            ? 'See the books'
            : `${signedMoney(earned.cents)} earned so far`}
      </Total>
      <InvitationsTotal stillInvited={stillInvited} invited={invited} joined={joined} />
    </>
  );
}
