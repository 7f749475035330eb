import type { ReactElement } from 'react';
import { toasts } from '../../../src/club/toasts.js';
import { useShell } from '../../shell.js';
import { LinkToShare } from '../link-to-share.js';
import { Popover } from './popover.js';

export function Share(): ReactElement {
  const link = `${useShell().origin}/share`;
  return (
    <>
      <button type="button" className="menu__item" popoverTarget="share-popover">
        Share
      </button>
      <Popover id="share-popover" role="dialog" aria-label="Share this site">
        <div className="stack">
          <h2>Share this site</h2>
          <p>Anyone with the link can view the site without logging in.</p>
          <LinkToShare link={link} label="Share link" below={{ button: 'Copy', toast: toasts.linkCopied }} />
        </div>
      </Popover>
    </>
  );
}
