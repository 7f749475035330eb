import type { ReactElement } from 'react';
import { basics } from '../../../../src/club/offer.js';
import { Findings, type Finding } from '../findings.js';
import { WholeTimes } from '../whole-times.js';

export interface ReadinessView {
  ready: boolean;
  summary: string;
  findings: Finding[];
  /** The one thing to do first. */
  next: { label: string; href: string };
}

export function Readiness({ ready, summary, findings, next }: ReadinessView): ReactElement {
  // The button stands for this link, so its finding need not repeat it.
  const isNext = ({ link }: Finding): boolean => link?.label === next.label && link.href === next.href;
  return (
    <section className="readiness">
      <div className="readiness__answer" data-ready={ready || undefined}>
        <h2>{`Are we ready for the ${basics.shipmentDay}?`}</h2>
        <strong>{ready ? 'Yes' : 'Not yet'}</strong>
        <p>
          <WholeTimes text={summary} />
        </p>
      </div>
      <div>
        <Findings findings={findings.map((one) => (isNext(one) ? { ...one, link: undefined } : one))} />
        <a
          className={findings.some(({ tone }) => tone === 'bad') ? 'button' : 'button button--quiet'}
          href={next.href}
        >
          {next.label}
        </a>
      </div>
    </section>
  );
}
