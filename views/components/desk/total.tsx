import type { ReactElement } from 'react';
import { figure } from '../../../src/club/counted.js';

interface Props {
  /** A number, or a figure that is already in words. */
  count: number | string;
  label: string;
  href: string;
  children: string;
}

export function Total({ count, label, href, children }: Props): ReactElement {
  return (
    <a className="total" href={href}>
      <strong>{typeof count === 'number' ? figure(count) : count}</strong>
      <span>
        {label}
        <small>{children}</small>
      </span>
    </a>
  );
}
