import { useId, type ReactElement } from 'react';
import { useCopy } from './use-copy.js';

/** A link in a box, with a button that copies it. */
export function LinkToShare({ link, label }: { link: string; label: string }): ReactElement {
  const id = useId();
  const { input, status, copy } = useCopy(link);
  return (
    <div className="field link-to-share">
      <label htmlFor={id}>{label}</label>
      <div>
        <input id={id} ref={input} readOnly value={link} />
        <button type="button" className="button button--quiet needs-script" onClick={copy}>
          Copy
        </button>
      </div>
      <p className="field__hint" role="status">
        {status}
      </p>
    </div>
  );
}
