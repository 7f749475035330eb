import type { ReactNode } from 'react';
import { counted } from '../../../../src/club/counted.js';
import { Panel } from '../panel.js';

export function PayingPeople({ count }: { count: number }): ReactNode {
  if (count === 0) return null;
  return (
    <Panel
      title={`${counted(count, 'person', 'people')} on this list ${count === 1 ? 'pays' : 'pay'} already`}
      urgent
    >
      <p>This import only fills the waitlist. It makes nobody a member, so it gets nobody cards.</p>
      <p>
        Those who subscribe in the club’s own Stripe account, at a plan’s price, become members by themselves
        once Stripe is connected. For anyone else, import the list, open them under{' '}
        <a href="/admin/people">People</a>, and record their <strong>Paid months</strong>.
      </p>
    </Panel>
  );
}
