import type { ReactElement } from 'react';

export const PlacePassed = ({ href = '/membership/plans' }: { href?: string }): ReactElement => (
  <>
    <p>We invited you, and the place has since passed on. You can still ask for the next free one.</p>
    <a className="button" href={href}>
      I would still like to join
    </a>
  </>
);
