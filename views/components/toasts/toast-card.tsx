import X from 'lucide-react/icons/x';
import { useEffect, useRef, type PointerEvent, type ReactElement } from 'react';
import type { Toast } from '../../../src/club/toasts.js';
import { InboxLink } from '../inbox-link.js';

const SHOWN_MS = 5000;
const TICK_MS = 100;
const SWIPE_PX = 50;

export type ShownToast = Toast & { id: number };

interface Props {
  toast: ShownToast;
  dismiss: (id: number) => void;
}

export function ToastCard({ toast: { id, tone, title, text }, dismiss }: Props): ReactElement {
  const card = useRef<HTMLDivElement>(null);
  const swipeFrom = useRef<number>(undefined);

  // Hover and focus are polled: no event fires when a hovered neighbor is removed, so events could leave it paused.
  useEffect(() => {
    let left = SHOWN_MS;
    const timer = setInterval(() => {
      if (!document.hidden && !card.current?.parentElement?.matches(':hover, :focus-within')) left -= TICK_MS;
      if (left <= 0) dismiss(id);
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [id, dismiss]);

  const swiped = ({ clientX }: PointerEvent): number => clientX - (swipeFrom.current ?? clientX);

  function release({ currentTarget }: PointerEvent<HTMLElement>): void {
    swipeFrom.current = undefined;
    currentTarget.style.translate = '';
  }

  return (
    <div
      ref={card}
      className={`toast toast--${tone}`}
      role={tone === 'error' ? 'alert' : 'status'}
      onKeyDown={({ key }) => {
        if (key === 'Escape') dismiss(id);
      }}
      onPointerDown={({ target, currentTarget, clientX, pointerId }) => {
        if ((target as Element).closest('a, button')) return;
        swipeFrom.current = clientX;
        currentTarget.setPointerCapture(pointerId);
      }}
      onPointerMove={(event) => (event.currentTarget.style.translate = `${swiped(event)}px`)}
      onPointerUp={(event) => {
        if (Math.abs(swiped(event)) >= SWIPE_PX) dismiss(id);
        release(event);
      }}
      onPointerCancel={release}
    >
      <div className="toast__words">
        <p className="toast__title">{title}</p>
        <p>{text}</p>
        {/check your email/i.test(text) && <InboxLink />}
      </div>
      <button
        type="button"
        className="icon-button needs-script"
        aria-label="Dismiss"
        onClick={() => dismiss(id)}
      >
        <X size={18} />
      </button>
    </div>
  );
}
