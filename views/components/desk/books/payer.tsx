import type { ReactElement } from 'react';

/** Whose money a line is about: a member, a gift or a partner. Someone who was erased has no page. */
export interface Payer {
  name: string;
  href?: string;
}

export const PayerLink = ({ name, href }: Payer): ReactElement =>
  href ? <a href={href}>{name}</a> : <>{name}</>;

export interface Dated {
  day?: string;
  /** The month whose books it is in, where the club learned of it after its own. */
  countsIn?: string;
}

export const LineDate = ({ day, countsIn }: Dated): ReactElement => (
  <>
    {day}
    {countsIn && <small>Learned of in {countsIn}</small>}
  </>
);
