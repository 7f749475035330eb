import { useId, useRef, useState, type ReactElement } from 'react';
import type { Toast } from '../../src/club/toasts.js';
import { useToast } from './toasts/toaster.js';

interface Props {
  link: string;
  label: string;
  /** For a box with a heading of its own: the label is hidden, this button is below, and success is this toast. */
  below?: { button: string; toast: Toast };
}

/** A link in a box, with a button that copies it, or else selects it for copying by hand. */
export function LinkToShare({ link, label, below }: Props): ReactElement {
  const id = useId();
  const showToast = useToast();
  const input = useRef<HTMLInputElement>(null);
  const [status, setStatus] = useState('');

  async function copy(): Promise<void> {
    try {
      // On plain HTTP there is no clipboard at all, which throws here as a refusal does.
      await navigator.clipboard.writeText(link);
      setStatus(below ? '' : 'Copied.');
      if (below) showToast(below.toast);
    } catch {
      setStatus('Your browser would not let us copy. The link is selected for you to copy.');
      input.current?.focus();
      input.current?.select();
    }
  }

  const box = <input id={id} ref={input} readOnly value={link} aria-label={below && label} />;
  const button = (
    <button
      type="button"
      className={`button ${below ? '' : 'button--quiet '}needs-script`}
      onClick={() => void copy()}
    >
      {below?.button ?? 'Copy'}
    </button>
  );
  const hint = (
    <p className="field__hint" role="status">
      {status}
    </p>
  );
  return below ? (
    <>
      <div className="field">
        {box}
        {hint}
      </div>
      {button}
    </>
  ) : (
    <div className="field link-to-share">
      <label htmlFor={id}>{label}</label>
      <div>
        {box}
        {button}
      </div>
      {hint}
    </div>
  );
}
