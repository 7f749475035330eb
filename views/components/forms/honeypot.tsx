import type { ReactElement } from 'react';

/** A field that people never see and simple bots fill in. */
export function Honeypot({ name }: { name: string }): ReactElement {
  return (
    <label hidden>
      Leave this empty
      <input type="text" name={name} tabIndex={-1} autoComplete="off" />
    </label>
  );
}
