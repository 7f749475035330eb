import type { ReactElement } from 'react';
import { figure } from '../../../../src/club/counted.js';
import { Total } from '../total.js';

interface Props {
  stillInvited: number;
  invited: number;
  joined: number;
}

export function InvitationsTotal({ stillInvited, invited, joined }: Props): ReactElement {
  const share = invited > 0 ? `, or ${Math.round((100 * joined) / invited)}%` : '';
  return (
    <Total count={stillInvited} label="Open invitations" href="/admin/memberships?standing=invited">
      {`${figure(joined)} accepted of ${figure(invited)} sent${share}`}
    </Total>
  );
}
