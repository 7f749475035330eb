import type { ReactElement } from 'react';
import { ApplicationCard } from '../application-card.js';
import { WaitlistForm } from '../waitlist-form.js';
import { CompactPlans, type PlanChoice } from './plan-chooser.js';
import { SectionHeading } from './section-heading.js';
import { useHomeWords } from './use-home-words.js';

export function Join(choice: PlanChoice): ReactElement {
  const { heading, lead, diners, restaurants } = useHomeWords().join;
  return (
    <section id="join" className="join section wrap">
      <SectionHeading heading={heading} lead={lead} />
      <div className="join__card">
        <Audience eyebrow="For diners" {...diners} />
        <div className="ticket__stub">
          <CompactPlans {...choice} formId="join-form" />
          <div id="join-form" tabIndex={-1}>
            <WaitlistForm planId={choice.planId} second />
          </div>
        </div>
      </div>
      <div id="restaurants" className="join__card join__card--partner">
        <Audience eyebrow="For restaurants" {...restaurants} />
        <div className="ticket__stub">
          <ApplicationCard />
        </div>
      </div>
    </section>
  );
}

function Audience({ eyebrow, heading, text }: Record<'eyebrow' | 'heading' | 'text', string>): ReactElement {
  return (
    <div className="ticket__body on-dark">
      <p className="eyebrow">{eyebrow}</p>
      <h3>{heading}</h3>
      <p>{text}</p>
    </div>
  );
}
