import type { ReactElement, ReactNode } from 'react';

interface Props {
  id?: string;
  title: string;
  children: ReactNode;
}

export function Section({ id, title, children }: Props): ReactElement {
  return (
    <section id={id} className="account__section">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
