import { Fragment, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { inks, serif } from '../inks.js';

interface Content {
  children: ReactNode;
}

const styles = {
  heading: { margin: '0 0 16px', font: `600 27px/1.2 ${serif}`, color: inks.ink },
  subheading: { margin: '24px 0 8px', font: `600 19px/1.3 ${serif}`, color: inks.fir },
  paragraph: { margin: '0 0 16px' },
  aside: { margin: '0 0 16px', color: inks.muted, fontSize: 14 },
  steps: { margin: '0 0 16px', paddingLeft: 22 },
  step: { margin: '0 0 8px' },
  link: { color: inks.river },
  action: { margin: '24px 0' },
  button: {
    display: 'inline-block',
    padding: '13px 26px',
    background: inks.rose,
    color: '#FFFFFF',
    fontWeight: 600,
    textDecoration: 'none',
    borderRadius: 8,
  },
  details: { margin: '0 0 20px', padding: '14px 18px', background: inks.paper, borderRadius: 10 },
  detail: { margin: '4px 0' },
} satisfies Record<string, CSSProperties>;

export const Heading = ({ children }: Content): ReactElement => <h1 style={styles.heading}>{children}</h1>;
export const Subheading = ({ children }: Content): ReactElement => (
  <h2 style={styles.subheading}>{children}</h2>
);
export const Paragraph = ({ children }: Content): ReactElement => <p style={styles.paragraph}>{children}</p>;
export const Aside = ({ children }: Content): ReactElement => <p style={styles.aside}>{children}</p>;

export const TextLink = ({ href, children }: Content & { href: string }): ReactElement => (
  <a href={href} style={styles.link}>
    {children}
  </a>
);

export const Button = ({ href, children }: Content & { href: string }): ReactElement => (
  <p style={styles.action}>
    <a href={href} style={styles.button}>
      {children}
    </a>
  </p>
);

export const Steps = ({ steps }: { steps: string[] }): ReactElement => (
  <ol style={styles.steps}>
    {steps.map((step) => (
      <li key={step} style={styles.step}>
        {step}
      </li>
    ))}
  </ol>
);

/** Typed text with its line breaks, which not every mail client would keep through CSS. */
export const Lines = ({ text }: { text: string }): ReactNode =>
  text.split('\n').map((line, index) => (
    <Fragment key={index}>
      {index > 0 && <br />}
      {line}
    </Fragment>
  ));

/** Labeled values. Empty ones are left out. */
export const Details = ({ rows }: { rows: Record<string, string> }): ReactElement => (
  <div style={styles.details}>
    {Object.entries(rows)
      .filter(([, value]) => value)
      .map(([label, value]) => (
        <div key={label} style={styles.detail}>
          <strong>{label}:</strong> <Lines text={value} />
        </div>
      ))}
  </div>
);
