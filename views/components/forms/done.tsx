import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { InboxLink } from '../inbox-link.js';

interface Props {
  title: string;
  /** A mail is on its way. */
  mailed?: boolean;
  /** False for a second copy of the message on one page. */
  takesFocus?: boolean;
  children: ReactNode;
}

/** Replaces a form that has succeeded. It takes the focus, which would otherwise vanish with the form. */
export function Done({ title, mailed, takesFocus = true, children }: Props): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (takesFocus) ref.current?.focus();
  }, [takesFocus]);

  return (
    <div className="done stack" ref={ref} tabIndex={-1}>
      <h2 className="done__title">{title}</h2>
      {children}
      {mailed && <InboxLink />}
    </div>
  );
}
