import { useEffect, useId, useRef, useState, type ReactElement } from 'react';
import { characterCount, cleanText } from '../../../src/club/text.js';
import { EmailSuggestion } from './email-suggestion.js';
import { useEnclosingForm } from './form.js';

interface Props {
  name: string;
  label: string;
  type?: 'text' | 'email' | 'tel' | 'url' | 'password' | 'datetime-local' | 'date';
  /** Makes it a text area. */
  rows?: number;
  optional?: boolean;
  hint?: string;
  /** Text past this is never cut, as `maxLength` would: a count says how far over it is. */
  limit?: number;
  autoComplete?: string;
  inputMode?: 'numeric' | 'decimal';
  spellCheck?: boolean;
  defaultValue?: string;
}

/** The browser owns the text, not React, so that whatever is typed before hydration stays. */
export function Field({
  name,
  label,
  type,
  rows,
  optional,
  hint,
  limit,
  defaultValue,
  ...rest
}: Props): ReactElement {
  const id = useId();
  const { failed } = useEnclosingForm();
  const error = failed?.errors[name];
  const [initial] = useState(failed?.values[name] ?? defaultValue);
  const [excess, setExcess] = useState(excessOf(initial ?? '', limit));
  const ref = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  useEffect(() => setExcess(excessOf(ref.current?.value ?? '', limit)), [limit]);

  const notes = [hint && `${id}hint`, error && `${id}error`, excess > 0 && `${id}excess`].filter(Boolean);
  const control = {
    id,
    ref,
    name,
    required: !optional,
    defaultValue: initial,
    autoFocus: Object.keys(failed?.errors ?? {})[0] === name,
    'aria-invalid': error ? true : undefined,
    'aria-describedby': notes.join(' ') || undefined,
    onInput: () => setExcess(excessOf(ref.current?.value ?? '', limit)),
    ...rest,
  };

  return (
    <div className="field">
      <label htmlFor={id}>
        {label}
        {optional && <span className="field__optional"> (optional)</span>}
      </label>
      {rows ? <textarea rows={rows} {...control} /> : <input type={type ?? 'text'} {...control} />}
      {type === 'email' && <EmailSuggestion input={ref} />}
      {hint && (
        <p id={`${id}hint`} className="field__hint">
          {hint}
        </p>
      )}
      {error && (
        <p id={`${id}error`} className="field__error">
          {error}
        </p>
      )}
      {excess > 0 && (
        <p id={`${id}excess`} className="field__error">
          {`${excess} ${excess === 1 ? 'character' : 'characters'} too many`}
        </p>
      )}
    </div>
  );
}

const excessOf = (typed: string, limit = Infinity): number =>
  typed.length <= limit ? 0 : Math.max(0, characterCount(cleanText(typed)) - limit);
