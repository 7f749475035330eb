import { useEffect, useRef, useState, type ReactElement } from 'react';
import { characterCount, cleanText } from '../../../src/club/text.js';
import { EmailSuggestion } from './email-suggestion.js';
import { FieldFrame, type FieldProps } from './field-frame.js';
import { useEnclosingForm } from './form.js';

interface Props extends FieldProps {
  type?: 'text' | 'email' | 'tel' | 'url' | 'password' | 'datetime-local' | 'date';
  /** Makes it a text area. */
  rows?: number;
  /** The most characters allowed. Unlike `maxLength` it never cuts pasted text, and says how far over it is. */
  limit?: number;
  autoComplete?: string;
  inputMode?: 'numeric' | 'decimal';
  spellCheck?: boolean;
  defaultValue?: string;
}

/** An uncontrolled input, so that whatever is typed before hydration stays. */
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
  const { failed } = useEnclosingForm();
  const [initial] = useState(failed?.values[name] ?? defaultValue);
  const [excess, setExcess] = useState(excessOf(initial ?? '', limit));
  const ref = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  useEffect(() => setExcess(excessOf(ref.current?.value ?? '', limit)), [limit]);

  const input = {
    ref,
    required: !optional,
    defaultValue: initial,
    autoFocus: Object.keys(failed?.errors ?? {})[0] === name,
    onInput: () => setExcess(excessOf(ref.current?.value ?? '', limit)),
    ...rest,
  };
  const tooLong = excess > 0 ? `${excess} ${excess === 1 ? 'character' : 'characters'} too many` : undefined;

  return (
    <FieldFrame name={name} label={label} optional={optional} hint={hint} liveError={tooLong}>
      {(control) => (
        <>
          {rows ? (
            <textarea rows={rows} {...control} {...input} />
          ) : (
            <input type={type ?? 'text'} {...control} {...input} />
          )}
          {type === 'email' && <EmailSuggestion input={ref} />}
        </>
      )}
    </FieldFrame>
  );
}

const excessOf = (typed: string, limit = Infinity): number =>
  typed.length <= limit ? 0 : Math.max(0, characterCount(cleanText(typed)) - limit);
