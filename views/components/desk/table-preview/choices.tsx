import type { ReactElement, ReactNode } from 'react';
import { LEAVE_OUT, type Choice } from '../../../../src/club/table-preview.js';
import { FieldFrame } from '../../forms/field-frame.js';

export function ColumnChoices({ title, choices }: { title?: string; choices: Choice[] }): ReactNode {
  if (choices.length === 0) return null;
  return (
    <>
      {title && <h3>{title}</h3>}
      <div className="choices">
        {choices.map((choice) => (
          <ChoiceField key={choice.name} {...choice} />
        ))}
      </div>
    </>
  );
}

/** A proposal that the operator leaves alone is posted empty, so that it never passes for their answer. */
function ChoiceField({ name, label, samples, options, proposal, answer, doubt }: Choice): ReactElement {
  const untouched = answer === undefined ? proposal : undefined;
  const state = doubt ? 'open' : (answer ?? proposal) === LEAVE_OUT ? 'left-out' : 'used';
  return (
    <div className={`choice choice--${state}`}>
      <FieldFrame name={name} label={label} hint={doubt}>
        {(control) => (
          <>
            {samples.length > 0 && (
              <ul className="choice__samples">
                {samples.map((sample, at) => (
                  <li key={at}>{sample}</li>
                ))}
              </ul>
            )}
            <select {...control} defaultValue={answer ?? ''}>
              {doubt && <option value="">Choose…</option>}
              {options.map(({ value, words }) => (
                <option key={value} value={value === untouched ? '' : value}>
                  {words}
                </option>
              ))}
            </select>
          </>
        )}
      </FieldFrame>
    </div>
  );
}
