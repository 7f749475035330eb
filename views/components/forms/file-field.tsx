import type { ReactElement } from 'react';
import { FieldFrame, type FieldProps } from './field-frame.js';

interface Props extends FieldProps {
  /** The kinds of file that the browser offers, as in `<input accept>`. */
  accept: string;
  /** The route's limit, which the hint states. */
  megabytes: number;
}

/** For a `<Form upload>`. Put it after the other fields, whose text then survives a file that is too large. */
export function FileField({ accept, megabytes, hint = '', ...field }: Props): ReactElement {
  return (
    <FieldFrame {...field} hint={`${hint} Up to ${megabytes} MB.`.trim()}>
      {(control) => <input {...control} type="file" accept={accept} required={!field.optional} />}
    </FieldFrame>
  );
}
