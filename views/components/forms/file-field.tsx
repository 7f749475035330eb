import { useId, type ReactElement } from 'react';
import { useEnclosingForm } from './form.js';

interface Props {
  name: string;
  label: string;
  /** The kinds of file that the browser offers, as in `<input accept>`. */
  accept: string;
  /** The route's limit, which the hint states. */
  megabytes: number;
  hint?: string;
  optional?: boolean;
}

/** For a `<Form upload>`. Put it after the other fields, whose text then survives a file that is too large. */
export function FileField({ name, label, accept, megabytes, hint = '', optional }: Props): ReactElement {
  const id = useId();
  const error = useEnclosingForm().failed?.errors[name];
  return (
    <div className="field">
      <label htmlFor={id}>
        {label}
        {optional && <span className="field__optional"> (optional)</span>}
      </label>
      <input
        id={id}
        type="file"
        name={name}
        accept={accept}
        required={!optional}
        aria-invalid={error ? true : undefined}
        aria-describedby={error ? `${id}hint ${id}error` : `${id}hint`}
      />
      <p id={`${id}hint`} className="field__hint">
        {`${hint} Up to ${megabytes} MB.`.trim()}
      </p>
      {error && (
        <p id={`${id}error`} className="field__error">
          {error}
        </p>
      )}
    </div>
  );
}
