import type { ReactElement, ReactNode } from 'react';

interface Props {
  heading: string;
  text: string;
  /** Its buttons. */
  children: ReactNode;
}

export function CallToAction({ heading, text, children }: Props): ReactElement {
  return (
    <section id="call-to-action" className="call-to-action section">
      <div className="wrap">
        <h2>{heading}</h2>
        <p className="lead">{text}</p>
        <div className="actions">{children}</div>
      </div>
    </section>
  );
}
