import { useState, type ReactElement } from 'react';
import { useEnclosingForm } from './form.js';

interface Props {
  name: string;
  label: string;
  defaultChecked?: boolean;
}

export function Checkbox({ name, label, defaultChecked = false }: Props): ReactElement {
  const { failed } = useEnclosingForm();
  const [initial] = useState(failed ? ['on', 'true'].includes(failed.values[name] ?? '') : defaultChecked);
  return (
    <label className="checkbox">
      <input type="checkbox" name={name} defaultChecked={initial} />
      <span>{label}</span>
    </label>
  );
}

/** A honeypot: a field that people never see and simple bots fill in. */
export function Honeypot({ name }: { name: string }): ReactElement {
  return (
    <label hidden>
      Leave this empty
      <input type="text" name={name} tabIndex={-1} autoComplete="off" />
    </label>
  );
}
