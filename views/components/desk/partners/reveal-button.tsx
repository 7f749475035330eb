import type { ReactElement } from 'react';
import { Stamp } from '../../forms/stamp.js';
import { usePlainSubmit } from '../../forms/use-plain-submit.js';

interface Props {
  path: string;
  quiet?: boolean;
  children: string;
}

/** A plain post, whose answer is a page that shows codes. It is recorded under Activity. */
export function RevealButton({ path, quiet, children }: Props): ReactElement {
  return (
    <form method="post" action={path} onSubmit={usePlainSubmit()}>
      <button className={quiet ? 'button button--quiet' : 'button'}>{children}</button>
      <Stamp />
    </form>
  );
}
