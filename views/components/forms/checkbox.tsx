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
