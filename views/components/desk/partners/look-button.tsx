import type { ReactElement } from 'react';

/** A plain post, whose answer is a page that shows codes. It is recorded under Activity. */
export function LookButton({ path, children }: { path: string; children: string }): ReactElement {
  return (
    <form method="post" action={path}>
      <button className="button">{children}</button>
    </form>
  );
}
