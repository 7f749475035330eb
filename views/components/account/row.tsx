import type { ReactElement, ReactNode } from 'react';

interface Props {
  title: string;
  detail: string;
  /** What can be done about it. */
  children?: ReactNode;
}

export function Row({ title, detail, children }: Props): ReactElement {
  return (
    <li className="account-row">
      <div>
        <h3>{title}</h3>
        <p>{detail}</p>
      </div>
      <div className="account__actions">{children}</div>
    </li>
  );
}

export const ROW_BUTTON = 'button button--quiet button--small';

export const RowLink = ({ href, children }: { href: string; children: string }): ReactElement => (
  <a href={href} className={ROW_BUTTON}>
    {children}
  </a>
);
