import type { ReactNode } from 'react';
import { counted } from '../../../../src/club/counted.js';
import { Action } from '../action.js';
import { Panel } from '../panel.js';

interface Props {
  id: string;
  count: number;
  /** A column tells paid months. */
  hasMonths: boolean;
}

/** Offers to read a list of people as one of members. */
export function PayingPeople({ id, count, hasMonths }: Props): ReactNode {
  if (count === 0 && !hasMonths) return null;
  const paying = `${counted(count, 'person', 'people')} on this list ${count === 1 ? 'pays' : 'pay'} already`;
  return (
    <Panel title={count > 0 ? paying : 'This looks like a list of members'} urgent>
      <p>
        This import only fills the waitlist. It makes nobody a member, so it gets nobody cards. A move of
        members keeps their paid months and their dates.
      </p>
      <Action path={`/admin/imports/${id}/as-members`} main>
        Move them in as members
      </Action>
    </Panel>
  );
}
