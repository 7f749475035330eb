import type { ReactNode } from 'react';
import { useShell } from '../shell.js';

/** Goes with every "check your email". It shows only while mail goes to a local inbox. */
export function InboxLink(): ReactNode {
  const { inboxUrl } = useShell();
  return (
    inboxUrl && (
      <a href={inboxUrl} target="_blank" rel="noreferrer">
        Open the local inbox
      </a>
    )
  );
}
