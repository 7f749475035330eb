import type { ReactElement } from 'react';
import { SiteLayout } from './site-layout.js';

interface Props {
  status: number;
  title: string;
  text: string;
}

/** An error page: the status, what happened, and a link to the home page. */
export function ErrorPage({ status, title, text }: Props): ReactElement {
  return (
    <SiteLayout>
      <div className="error-page wrap">
        <div className="error-page__ticket" aria-hidden>
          <b className="ticket__body">{status}</b>
          <span className="ticket__stub eyebrow">Not valid for dinner</span>
        </div>
        <h1>{title}</h1>
        <p className="lead">{text}</p>
        <a className="button" href="/">
          Return to Home
        </a>
      </div>
    </SiteLayout>
  );
}
