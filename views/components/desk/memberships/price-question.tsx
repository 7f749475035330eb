import type { ReactElement } from 'react';
import { NO_PLAN } from '../../../../src/club/membership.js';
import { everyPlan } from '../../../../src/club/plans.js';
import { counted, figure } from '../../../../src/club/counted.js';
import { useOffer } from '../../../shell.js';
import { FactList } from '../../fact-list.js';
import { Form, Submit } from '../../forms/form.js';
import { Select } from '../../forms/select.js';
import { useForm } from '../../forms/use-form.js';
import { Panel } from '../panel.js';
import { PersonLink, type PersonRef } from '../person-link.js';

/** A price at Stripe that matched no plan. */
export interface AskedPrice {
  id: string;
  /** "$40 every 2 months" */
  terms: string;
  subscribers: number;
  /** How many paid invoices wait for the answer. */
  invoices: number;
  /** The first few whose invoices wait. */
  payers: PersonRef[];
  /** A plan's id, or `NO_PLAN`. Missing until it is answered. */
  answer?: string;
  seen: string;
  stripeUrl: string;
}

export const pathOfPrice = (id: string): string => `/admin/payments/prices/${id}`;

export function PriceQuestion({ price, hasLink }: { price: AskedPrice; hasLink?: boolean }): ReactElement {
  const { id, terms, subscribers, invoices, payers, answer, seen, stripeUrl } = price;
  return (
    <Panel title={`Which plan is “${terms}”?`}>
      <div className="desk__columns">
        <div className="desk__column">
          <p>
            {answer
              ? 'Another answer applies to invoices that have added nothing yet. Months that were added stay.'
              : 'This price is none of the club’s. Your answer holds for all who pay it: each invoice, waiting or to come, adds the months that it covers. If you gave months by hand for one that waits, settle it first.'}
          </p>
          <FactList
            facts={{
              Subscribers: figure(subscribers),
              ...(payers.length > 0 && {
                'Paid by': payers.map((payer) => (
                  <div key={payer.email}>
                    <PersonLink {...payer} />
                  </div>
                )),
              }),
              Waiting:
                hasLink && invoices > 0 ? (
                  <a href={pathOfPrice(id)}>{`See ${counted(invoices, 'invoice')}`}</a>
                ) : (
                  counted(invoices, 'invoice')
                ),
              Details: (
                <a href={stripeUrl} target="_blank" rel="noreferrer">
                  Open in Stripe
                </a>
              ),
            }}
          />
        </div>
        <PriceAnswerForm action={pathOfPrice(id)} answer={answer} seen={seen} />
      </div>
    </Panel>
  );
}

export function PriceAnswerForm({
  action,
  answer,
  seen,
}: {
  action: string;
  answer?: string;
  seen?: string;
}): ReactElement {
  const options = {
    '': 'Choose a plan',
    ...Object.fromEntries(everyPlan(useOffer()).map(({ id, name }) => [id, name])),
    [NO_PLAN]: 'None: it is not for a membership',
  };
  return (
    <Form form={useForm(action)} seen={seen}>
      <Select name="plan" label="The plan that it means" options={options} defaultValue={answer} />
      <Submit className="button button--quiet">Save the answer</Submit>
    </Form>
  );
}
