import type { ReactElement } from 'react';
import type { LegalText } from '../../src/club/legal-text.js';
import { SiteLayout } from './site-layout.js';
import { SupportLink } from './support-link.js';

export interface LegalProps {
  text: LegalText;
  /** YYYY-MM-DD */
  updatedOn: string;
  postalAddress: string;
}

/** A date without a time is read as midnight UTC, so it must be written in UTC too. */
const longDate = new Intl.DateTimeFormat('en-US', { dateStyle: 'long', timeZone: 'UTC' });

export function LegalPage({ text, updatedOn, postalAddress }: LegalProps): ReactElement {
  return (
    <SiteLayout>
      <div className="reading wrap">
        <div className="reading__intro">
          <h1>{text.title}</h1>
          <p className="eyebrow">{`Last Updated: ${longDate.format(new Date(updatedOn))}`}</p>
          <p className="lead">{text.summary}</p>
          <nav className="reading__aside" aria-label="Contents">
            <ul className="plain-list">
              {text.sections.map(({ id, heading }) => (
                <li key={id}>
                  <a href={`#${id}`}>{heading}</a>
                </li>
              ))}
            </ul>
          </nav>
        </div>
        <div className="legal">
          {text.sections.map(({ id, heading, body, link }) => (
            <section key={id} id={id}>
              <h2>{heading}</h2>
              {body.map((block, index) =>
                typeof block === 'string' ? (
                  <p key={index}>{block}</p>
                ) : (
                  <ul key={index}>
                    {block.map((line) => (
                      <li key={line}>{line}</li>
                    ))}
                  </ul>
                ),
              )}
              {link && (
                <p>
                  <a href={link.href}>{link.label}</a>
                </p>
              )}
            </section>
          ))}
          <section id="contact">
            <h2>Contact us</h2>
            <p>
              Write to <SupportLink />, or by mail to {postalAddress}.
            </p>
          </section>
        </div>
      </div>
    </SiteLayout>
  );
}
