import type { ReactElement } from 'react';
import { STAMP_FIELDS, useShell } from '../../shell.js';

/** The hidden fields that tell the server which page a post comes from, and what that page showed. */
export function Stamp({ seen, pageId }: { seen?: string; pageId?: string }): ReactElement {
  const { stamp } = useShell();
  return (
    <>
      {stamp && <input type="hidden" name={STAMP_FIELDS.accountId} value={stamp.accountId} />}
      {stamp && <input type="hidden" name={STAMP_FIELDS.pageId} value={pageId ?? stamp.pageId} />}
      {seen && <input type="hidden" name="seen" value={seen} />}
    </>
  );
}
