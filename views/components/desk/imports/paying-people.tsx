import type { ReactNode } from 'react';
import { counted } from '../../../../src/club/counted.js';
import { Panel } from '../panel.js';

export function PayingPeople({ count }: { count: number }): ReactNode {
  if (count === 0) return null;
  return (
    <Panel title={`${counted(count, 'person', 'people')} on this list ${count === 1 ? 'pays' : 'pay'} already`} urgent>
      <p>
        This import only fills the waitlist: it makes nobody a member, and they would get no cards. To make them
        members, import the list, open each of them under <a href="/admin/people">People</a>, and add the months that
        they have paid for.
      </p>
    </Panel>
  );
}
