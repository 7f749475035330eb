import type { ReactElement, ReactNode } from 'react';

interface Props {
  title: string;
  /** Marks trouble that needs the operator now. */
  urgent?: boolean;
  children: ReactNode;
}

export function Panel({ title, urgent, children }: Props): ReactElement {
  return (
    <section className={urgent ? 'desk-panel desk-panel--urgent' : 'desk-panel'}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** For a page's one form, which the page's own title names. */
export function NarrowPanel({ children }: { children: ReactNode }): ReactElement {
  return <div className="desk-panel desk-panel--narrow">{children}</div>;
}
