import type { ReactElement } from 'react';
import { toasts } from '../../../src/club/toasts.js';
import { useShell } from '../../shell.js';
import { useCopy } from '../use-copy.js';
import { Popover } from './popover.js';

export function Share(): ReactElement {
  const link = `${useShell().origin}/share`;
  const { input, status, copy } = useCopy(link, toasts.linkCopied);

  return (
    <>
      <button type="button" className="menu__item" popoverTarget="share-popover">
        Share
      </button>
      <Popover id="share-popover" role="dialog" aria-label="Share this site">
        <div className="stack">
          <h2>Share this site</h2>
          <p>Anyone with the link can view the site without logging in.</p>
          <div className="field">
            <input ref={input} readOnly value={link} aria-label="Share link" />
            <p className="field__hint" role="status">
              {status}
            </p>
          </div>
          <button type="button" className="button needs-script" onClick={copy}>
            Copy
          </button>
        </div>
      </Popover>
    </>
  );
}
