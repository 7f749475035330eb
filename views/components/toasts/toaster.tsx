import {
  createContext,
  use,
  useCallback,
  useEffect,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { Toast } from '../../../src/club/toasts.js';
import { keepClearOfFocus } from './keep-clear.js';
import { ToastCard, type ShownToast } from './toast-card.js';

const MOST_SHOWN = 3;

const ShowToast = createContext<(toast: Toast) => void>(() => undefined);
export const useToast = (): ((toast: Toast) => void) => use(ShowToast);

/** `initial` is in the server's HTML, so a toast from before a redirect shows without scripts too. */
export function Toaster({ initial, children }: { initial?: Toast; children: ReactNode }): ReactElement {
  const [shown, setShown] = useState<ShownToast[]>(initial ? [{ ...initial, id: 0 }] : []);
  const lastId = useRef(0);
  const region = useRef<HTMLElement>(null);
  const cameFrom = useRef<HTMLElement>(null);

  const show = useCallback((toast: Toast) => {
    const id = ++lastId.current;
    // Earlier errors are removed, since they could contradict the new result.
    setShown((all) => [...all.filter(({ tone }) => tone !== 'error'), { ...toast, id }].slice(-MOST_SHOWN));
  }, []);

  const dismiss = useCallback((id: number) => {
    if (region.current?.matches(':focus-within')) cameFrom.current?.focus({ preventScroll: true });
    setShown((all) => all.filter((toast) => toast.id !== id));
  }, []);

  useEffect(() => {
    const toasts = region.current;
    if (!toasts || shown.length === 0) return;
    const listening = new AbortController();
    const focusNewest = ({ key }: KeyboardEvent): void => {
      if (key === 'F8') toasts.lastElementChild?.querySelector('button')?.focus();
    };
    addEventListener('keydown', focusNewest, { signal: listening.signal });
    keepClearOfFocus(toasts, listening.signal);
    return () => listening.abort();
  }, [shown]);

  return (
    <ShowToast value={show}>
      {children}
      <section
        ref={region}
        className="toasts"
        aria-label="Notifications (F8)"
        aria-live="polite"
        onFocus={({ currentTarget, relatedTarget }) => {
          if (!currentTarget.contains(relatedTarget)) cameFrom.current = relatedTarget as HTMLElement | null;
        }}
      >
        {shown.map((toast) => (
          <ToastCard key={toast.id} toast={toast} dismiss={dismiss} />
        ))}
      </section>
    </ShowToast>
  );
}
