import { useId, type ReactElement, type ReactNode } from 'react';
import { useEnclosingForm } from './form.js';

export interface FieldProps {
  name: string;
  label: string;
  optional?: boolean;
  hint?: string;
}

/** The attributes that tie a control to its label, hint and errors. */
interface ControlProps {
  id: string;
  name: string;
  'aria-invalid'?: true;
  'aria-describedby'?: string;
}

interface Props extends FieldProps {
  /** An error that the browser found while typing. It is shown under the server's. */
  liveError?: string;
  children: (control: ControlProps) => ReactNode;
}

/** The label, hint and errors around any kind of control. */
export function FieldFrame({ name, label, optional, hint, liveError, children }: Props): ReactElement {
  const id = useId();
  const error = useEnclosingForm().failed?.errors[name];
  const notes = Object.entries({ hint, error, liveError }).filter(([, text]) => text);
  return (
    <div className="field">
      <label htmlFor={id}>
        {label}
        {optional && <span className="field__optional"> (optional)</span>}
      </label>
      {children({
        id,
        name,
        'aria-invalid': error ? true : undefined,
        'aria-describedby': notes.map(([kind]) => id + kind).join(' ') || undefined,
      })}
      {notes.map(([kind, text]) => (
        <p key={kind} id={id + kind} className={kind === 'hint' ? 'field__hint' : 'field__error'}>
          {text}
        </p>
      ))}
    </div>
  );
}
