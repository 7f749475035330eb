import { useRef, useState, type RefObject } from 'react';
import type { Toast } from '../../src/club/toasts.js';
import { useToast } from './toasts/toaster.js';

interface Copying {
  /** For the read-only field that shows the link. */
  input: RefObject<HTMLInputElement | null>;
  /** What to show under the field. */
  status: string;
  copy: () => void;
}

/** Copies a link to the clipboard, or selects it for copying by hand. Success shows as `toast` if one is given. */
export function useCopy(link: string, toast?: Toast): Copying {
  const showToast = useToast();
  const input = useRef<HTMLInputElement>(null);
  const [status, setStatus] = useState('');

  async function copy(): Promise<void> {
    try {
      // On plain HTTP there is no clipboard at all, which throws here as a refusal does.
      await navigator.clipboard.writeText(link);
      setStatus(toast ? '' : 'Copied.');
      if (toast) showToast(toast);
    } catch {
      setStatus('Your browser would not let us copy. The link is selected for you to copy.');
      input.current?.focus();
      input.current?.select();
    }
  }

  return { input, status, copy: () => void copy() };
}
