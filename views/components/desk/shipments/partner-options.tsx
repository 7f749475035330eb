import type { ReactElement } from 'react';

export interface PartnerOption {
  id: string;
  name: string;
  /** Its stock, in words. */
  detail: string;
}

interface Props {
  legend: string;
  name: string;
  type: 'checkbox' | 'radio';
  options: PartnerOption[];
  chosen: string[];
}

export function PartnerOptions({ legend, name, type, options, chosen }: Props): ReactElement {
  return (
    <fieldset className="partner-options">
      <legend>{legend}</legend>
      {options.map((option) => (
        <label key={option.id} className="checkbox">
          <input type={type} name={name} value={option.id} defaultChecked={chosen.includes(option.id)} />
          <span>
            {option.name} <small>{option.detail}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
