import type { ReactElement } from 'react';
import { promises } from '../../../src/club/offer.js';
import { CheckList } from '../check-list.js';
import { WaitlistForm } from '../waitlist-form.js';
import { PlanTickets, type PlanChoice } from './plan-chooser.js';
import { SectionHeading } from './section-heading.js';
import { useHomeWords } from './use-home-words.js';

export function Plans(choice: PlanChoice): ReactElement {
  const { heading, lead, formHeading, formText } = useHomeWords().plans;
  return (
    <section id="waitlist" className="waitlist section on-dark">
      <div className="wrap">
        <SectionHeading eyebrow="Plans" heading={heading} lead={lead} />
        <PlanTickets {...choice} formId="waitlist-form" />
        <div className="waitlist__join">
          <div className="stack">
            <h3>{formHeading}</h3>
            <p className="lead">{formText}</p>
            <CheckList className="waitlist__promises" lines={promises} />
          </div>
          <div id="waitlist-form" className="card" tabIndex={-1}>
            <WaitlistForm planId={choice.planId} />
          </div>
        </div>
      </div>
    </section>
  );
}
