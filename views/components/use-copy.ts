import { useRef, useState, type RefObject } from 'react';
import type { Toast } from '../../src/club/toasts.js';
import { useToast } from './toasts/toaster.js';

interface Copying {
  /** For the read-only field that shows the link. */
  input: RefObject<HTMLInputElement | null>;
  /** Empty, unless the browser refused and the link was selected instead. */
  status: string;
  copy: () => void;
}

/** Copies a link to the clipboard, or selects it for copying by hand. */
export function useCopy(link: string, copied: Toast): Copying {
  const showToast = useToast();
  const input = useRef<HTMLInputElement>(null);
  const [refused, setRefused] = useState(false);

  async function copy(): Promise<void> {
    try {
      // On plain HTTP there is no clipboard at all, which throws here as a refusal does.
      await navigator.clipboard.writeText(link);
      setRefused(false);
      showToast(copied);
    } catch {
      setRefused(true);
      input.current?.focus();
      input.current?.select();
    }
  }

  const status = refused ? 'Your browser would not let us copy. The link is selected for you to copy.' : '';
  return { input, status, copy: () => void copy() };
}
