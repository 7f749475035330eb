import { useId, useRef, useState, type ReactElement } from 'react';

/** A link in a box, with a button that copies it. */
export function LinkToShare({ link, label }: { link: string; label: string }): ReactElement {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [said, setSaid] = useState('');

  async function copy(): Promise<void> {
    try {
      // On plain HTTP there is no clipboard at all, which throws here as a refusal does.
      await navigator.clipboard.writeText(link);
      setSaid('Copied.');
    } catch {
      setSaid('Your browser would not let us copy. The link is selected for you to copy.');
      input.current?.focus();
      input.current?.select();
    }
  }

  return (
    <div className="field link-to-share">
      <label htmlFor={id}>{label}</label>
      <div>
        <input id={id} ref={input} readOnly value={link} />
        <button type="button" className="button button--quiet needs-script" onClick={() => void copy()}>
          Copy
        </button>
      </div>
      <p className="field__hint" role="status">
        {said}
      </p>
    </div>
  );
}
