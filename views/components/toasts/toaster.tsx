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
import { InboxLink } from '../inbox-link.js';

const MOST_SHOWN = 3;
const SHOWN_MS = 5000;

type Shown = Toast & { id: number };

const ShowToast = createContext<(toast: Toast) => void>(() => undefined);
export const useToast = (): ((toast: Toast) => void) => use(ShowToast);

/** `initial` is in the server's HTML, so a toast from before a redirect shows without scripts too. */
export function Toaster({ initial, children }: { initial?: Toast; children: ReactNode }): ReactElement {
  const [shown, setShown] = useState<Shown[]>(initial ? [{ ...initial, id: 0 }] : []);
  const lastId = useRef(0);
  const show = useCallback((toast: Toast) => {
    const id = ++lastId.current;
    setShown((all) => [...all, { ...toast, id }].slice(-MOST_SHOWN));
  }, []);
  const dismiss = useCallback((id: number) => setShown((all) => all.filter((toast) => toast.id !== id)), []);

  return (
    <ShowToast value={show}>
      {children}
      <section className="toasts" aria-label="Notifications" aria-live="polite">
        {shown.map((toast) => (
          <ToastCard key={toast.id} toast={toast} dismiss={dismiss} />
        ))}
      </section>
    </ShowToast>
  );
}

function ToastCard({ toast, dismiss }: { toast: Shown; dismiss: (id: number) => void }): ReactElement {
  useEffect(() => {
    const timer = setTimeout(() => dismiss(toast.id), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [toast.id, dismiss]);

  return (
    <div className={`toast toast--${toast.tone}`} role={toast.tone === 'error' ? 'alert' : 'status'}>
      <p className="toast__title">{toast.title}</p>
      <p>{toast.text}</p>
      {/check your email/i.test(toast.text) && <InboxLink />}
    </div>
  );
}
