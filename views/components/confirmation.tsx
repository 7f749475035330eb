import type { ReactElement, ReactNode } from 'react';

interface Props {
  /** The button that opens the question. */
  label: string;
  question: string;
  /** The form that does it. */
  children: ReactNode;
}

/** A confirmation step before anything that can't be undone. It needs no script. */
export function Confirmation({ label, question, children }: Props): ReactElement {
  return (
    <details className="confirmation">
      <summary>{label}</summary>
      <div className="confirmation__panel stack">
        <p>{question}</p>
        {children}
      </div>
    </details>
  );
}
