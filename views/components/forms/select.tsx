import { useId, type ComponentProps, type ReactElement } from 'react';
import { useEnclosingForm } from './form.js';

interface Props extends Pick<ComponentProps<'select'>, 'value' | 'defaultValue' | 'onChange' | 'ref'> {
  name: string;
  label: string;
  /** Each choice's words, by its value. */
  options: Record<string, string>;
  /** The further field that a choice needs, by its value. A stylesheet can then show it, with no script. */
  asks?: Record<string, string | undefined>;
}

export function Select({ name, label, options, asks, ...rest }: Props): ReactElement {
  const id = useId();
  const error = useEnclosingForm().failed?.errors[name];
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select
        {...rest}
        id={id}
        name={name}
        aria-invalid={error ? true : undefined}
        aria-describedby={error && `${id}error`}
      >
        {Object.entries(options).map(([value, words]) => (
          <option key={value} value={value} data-asks={asks?.[value]}>
            {words}
          </option>
        ))}
      </select>
      {error && (
        <p id={`${id}error`} className="field__error">
          {error}
        </p>
      )}
    </div>
  );
}
