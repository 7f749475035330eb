import { useRef, useState, type ReactElement } from 'react';
import { toasts } from '../../../src/club/toasts.js';
import { useShell } from '../../shell.js';
import { useToast } from '../toasts/toaster.js';
import { Panel } from './panel.js';

export function Share(): ReactElement {
  const link = `${useShell().origin}/share`;
  const showToast = useToast();
  const input = useRef<HTMLInputElement>(null);
  const [refused, setRefused] = useState(false);

  async function copy(): Promise<void> {
    try {
      // On plain HTTP there is no clipboard at all, which throws here as a refusal does.
      await navigator.clipboard.writeText(link);
      setRefused(false);
      showToast(toasts.linkCopied);
    } catch {
      setRefused(true);
      input.current?.focus();
      input.current?.select();
    }
  }

  return (
    <>
      <button type="button" className="menu__item" popoverTarget="share-panel">
        Share
      </button>
      <Panel id="share-panel" role="dialog" aria-label="Share this site">
        <div className="stack">
          <h2>Share this site</h2>
          <p>Anyone with the link can view the site without logging in.</p>
          <div className="field">
            <input ref={input} readOnly value={link} aria-label="Share link" />
            <p className="field__hint" role="status">
              {refused ? 'Your browser would not let us copy. The link is selected for you to copy.' : ''}
            </p>
          </div>
          <button type="button" className="button needs-script" onClick={() => void copy()}>
            Copy
          </button>
        </div>
      </Panel>
    </>
  );
}
