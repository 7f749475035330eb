import type { ComponentProps, ReactElement } from 'react';
import { FieldFrame } from './field-frame.js';
import { useEnclosingForm } from './form.js';

interface Props extends Pick<ComponentProps<'select'>, 'value' | 'defaultValue' | 'onChange'> {
  name: string;
  label: string;
  /** Each choice's words, by its value. */
  options: Record<string, string>;
  /** For each choice, the name of a further field that it needs. CSS reads `data-asks` to show that field. */
  asks?: Record<string, string | undefined>;
}

export function Select({ name, label, options, asks, defaultValue, ...controlled }: Props): ReactElement {
  const posted = useEnclosingForm().failed?.values[name];
  const choice = controlled.onChange ? controlled : { defaultValue: posted ?? defaultValue };
  return (
    <FieldFrame name={name} label={label}>
      {(control) => (
        <select {...control} {...choice}>
          {Object.entries(options).map(([value, words]) => (
            <option key={value} value={value} data-asks={asks?.[value]}>
              {words}
            </option>
          ))}
        </select>
      )}
    </FieldFrame>
  );
}
