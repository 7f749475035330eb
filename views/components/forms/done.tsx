import { use, useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { InboxLink } from '../inbox-link.js';
import { FormResultsContext } from './form-results.js';

interface Props {
  title: string;
  /** The form asked for a mail. The visitor is never told if a limit withheld it, so the words must be true either way. */
  mailed?: boolean;
  /** Its address, so that a likely typo is pointed out, with scripts off too. */
  to?: string;
  /** False for a second copy of the message on one page. */
  takesFocus?: boolean;
  children: ReactNode;
}

/** Replaces a form that has succeeded. It takes the focus, which would otherwise vanish with the form. */
export function Done({ title, mailed, to, takesFocus = true, children }: Props): ReactElement {
  const [results] = use(FormResultsContext);
  const meant = Object.values(results)
    .filter((result) => result?.done === true)
    .find(({ detail }) => to && detail === to)?.meant;
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (takesFocus) ref.current?.focus();
  }, [takesFocus]);

  return (
    <div className="done stack" ref={ref} tabIndex={-1}>
      <h2 className="done__title">{title}</h2>
      {children}
      {meant && (
        <p className="done__suggestion">
          Did you mean <strong>{meant}</strong>? If so, please send the form again with that address.
        </p>
      )}
      {mailed && (
        <p className="field__hint">
          It can take a minute, and may land in spam. We send one address only a few of these a day, so if you
          have asked several times, use the last one that came.
        </p>
      )}
      {mailed && <InboxLink />}
    </div>
  );
}
