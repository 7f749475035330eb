import type { ReactElement } from 'react';
import { counted, figure } from '../../../../src/club/counted.js';
import { money } from '../../../../src/club/money.js';
import { Total } from '../total.js';

export interface MembershipFigures {
  members: number;
  paused: number;
  failing: number;
  monthlyCents: number;
  /** Invited, and not yet members. */
  stillInvited: number;
  invited: number;
  joined: number;
  toReview: number;
}

export function MembershipTotals({
  members,
  paused,
  failing,
  monthlyCents,
  stillInvited,
  invited,
  joined,
  toReview,
}: MembershipFigures): ReactElement {
  return (
    <>
      <Total count={members} label="Members" href="/admin/memberships">
        {paused + failing > 0
          ? `${figure(paused)} of them paused, ${figure(failing)} with a failing payment`
          : 'None paused, and no payment failing'}
      </Total>
      <Total
        count={money(Math.round(monthlyCents / 100) * 100)}
        label="Monthly revenue"
        href="/admin/payments"
      >
        {toReview > 0
          ? `${counted(toReview, 'payment needs', 'payments need')} your judgment`
          : 'What active members pay for a month'}
      </Total>
      <Total count={stillInvited} label="Open invitations" href="/admin/memberships?standing=invited">
        {`${figure(joined)} accepted of ${figure(invited)} sent${invited > 0 ? `, or ${Math.round((100 * joined) / invited)}%` : ''}`}
      </Total>
    </>
  );
}
