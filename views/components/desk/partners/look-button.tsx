import type { ReactElement } from 'react';
import { Stamp } from '../../forms/stamp.js';
import { usePlainSubmit } from '../../forms/use-plain-submit.js';

/** A plain post, whose answer is a page that shows codes. It is recorded under Activity. */
export function LookButton({ path, children }: { path: string; children: string }): ReactElement {
  return (
    <form method="post" action={path} onSubmit={usePlainSubmit()}>
      <button className="button">{children}</button>
      <Stamp />
    </form>
  );
}
