import type { ReactElement } from 'react';
import type { FormFailed } from '../../shell.js';

/** An error that belongs to no field, with a link to what to do next. It stays after its toast has gone. */
export function FormError({ message, saved, offer, postedFrom }: FormFailed): ReactElement {
  return (
    <div className="form__problem" role={saved && 'alert'}>
      <p>{message}</p>
      {Object.entries(saved ?? {}).map(([label, text]) => (
        <figure key={label} className="form__saved">
          <figcaption>{label}</figcaption>
          <blockquote>{text || '(empty)'}</blockquote>
        </figure>
      ))}
      {offer === 'reload' && <a href={postedFrom ?? thisPage()}>See how things stand now</a>}
      {offer === 'sign-in' &&
        (postedFrom ? (
          // Only this page holds the text of a plain post, so it has to stay open.
          <a href="/auth" target="_blank">
            Sign in in a new tab, then send this again
          </a>
        ) : (
          // A private page asks for a sign-in by itself, and is returned to afterward.
          <a href={thisPage()}>Sign in and come back here</a>
        ))}
    </div>
  );
}

const thisPage = (): string => location.pathname + location.search;
