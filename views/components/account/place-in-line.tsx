import type { ReactElement, ReactNode } from 'react';
import { consentWording } from '../../../src/club/consent.js';
import { centsPerMonth, dollars, planName } from '../../../src/club/plans.js';
import { useOffer } from '../../shell.js';
import { Confirmation } from '../confirmation.js';
import { Checkbox } from '../forms/checkbox.js';
import { Form, Submit } from '../forms/form.js';
import { useForm } from '../forms/use-form.js';
import { ArrivalFields } from '../waitlist/arrival.js';
import { PlaceTicket } from '../waitlist/place-ticket.js';
import { PlanSelect } from '../waitlist/plan-select.js';
import { PreferencesForm, type PreferencesProps } from '../waitlist/preferences-form.js';

export interface WaitlistPlace extends PreferencesProps {
  /** Their ticket, which tells this entry from a later one. */
  place: number;
  /** Null once they are invited. */
  numberInLine: number | null;
}

/** `children` replace the heading and text, for someone who has been invited. */
export function PlaceInLine({
  place,
  numberInLine,
  children,
  ...choices
}: WaitlistPlace & { children?: ReactNode }): ReactElement {
  const { planId } = choices;
  const leaving = useForm('/account/waitlist/erasure');
  const offer = useOffer();
  const plan = offer.plans.find(({ id }) => id === planId);
  return (
    <section className="card account__card">
      {children ?? (
        <div className="stack">
          <h2>Your place in line</h2>
          <p>
            {plan
              ? `You chose ${plan.name}, at ${dollars(centsPerMonth(plan))} a month.`
              : `We no longer offer ${planName(offer, planId)}, but your place is safe.`}{' '}
            Nothing is charged while you wait. We will write when a place opens.
          </p>
        </div>
      )}
      {numberInLine && <PlaceTicket place={numberInLine} planId={planId} />}
      <div className="account__choices stack">
        <PreferencesForm {...choices} action="/account/waitlist/choices" button="Save changes" />
        <Confirmation
          label="Leave the waitlist"
          question="We will erase your entry and its emails. Your account stays. If you join again, you start at the back of the line."
        >
          <Form form={leaving} seen={String(place)}>
            <Submit>Yes, erase my entry</Submit>
          </Form>
        </Confirmation>
      </div>
    </section>
  );
}

export function Invited({
  line,
  takesCards,
}: {
  line: WaitlistPlace | null;
  takesCards: boolean;
}): ReactElement {
  const words = (
    <div className="stack">
      <h2>A place has opened for you</h2>
      {takesCards ? (
        <a className="button" href="/membership/plans">
          Choose my plan
        </a>
      ) : (
        <p>Our invitation email says what to do next.</p>
      )}
    </div>
  );
  return line ? (
    <PlaceInLine {...line}>{words}</PlaceInLine>
  ) : (
    <section className="card account__card">{words}</section>
  );
}

export function JoinLine(): ReactElement {
  return (
    <section className="card account__card">
      <div className="stack">
        <h2>Save your place in line</h2>
        <p>Your address is already confirmed, so one click does it. Nothing is charged.</p>
      </div>
      <Form form={useForm('/account/waitlist')}>
        <ArrivalFields />
        <PlanSelect />
        <Checkbox name="marketingConsent" label={consentWording.waitlist} />
        <Submit pendingLabel="Joining...">Join the Waitlist</Submit>
      </Form>
    </section>
  );
}
