import type { ReactElement, ReactNode } from 'react';

export function Panel({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className="desk-panel">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** For a page's one form, which the page's own title names. */
export function NarrowPanel({ children }: { children: ReactNode }): ReactElement {
  return <div className="desk-panel desk-panel--narrow">{children}</div>;
}
