import type { ReactElement } from 'react';
import { period } from '../../../../src/club/offer.js';
import { findPlan, planName, price, type Plan, type PlanId } from '../../../../src/club/plans.js';
import { Action, ConfirmAction } from '../../../components/desk/action.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { Panel } from '../../../components/desk/panel.js';
import { PlanFields } from '../../../components/desk/plans/plan-fields.js';
import { Table } from '../../../components/desk/table.js';
import { Form, Submit } from '../../../components/forms/form.js';
import { useForm } from '../../../components/forms/use-form.js';
import { PlanTicket } from '../../../components/plan-ticket.js';
import type { Head } from '../../../head.js';
import { useOffer, type Shell } from '../../../shell.js';

interface Props {
  id: PlanId;
  seen?: string;
  /** Newest first. A form that comes back has none. */
  prices?: { id: string; cents: number; months: number; since: string }[];
}

export const head = ({ id }: Props, { offer }: Shell): Head => deskHead(planName(offer, id));

export default function PlanPage({ id, seen, prices }: Props): ReactElement {
  const offer = useOffer();
  const plan = findPlan(offer, id);
  const isRetired = !offer.plans.some((each) => each === plan);
  return (
    <DeskPage
      title={planName(offer, id)}
      lead={isRetired && 'Retired. Nobody new can choose it, and those who pay for it go on.'}
      actions={
        <a className="button button--quiet" href="/admin/plans">
          All plans
        </a>
      }
    >
      <div className="desk__columns">
        <div className="desk__column">
          <Panel title="Name and price">
            <Form form={useForm(`/admin/plans/${id}`)} seen={seen}>
              <PlanFields plan={plan} />
              <Submit>Save</Submit>
            </Form>
          </Panel>
          {prices && (
            <Panel title="Its prices">
              <Table
                compact
                label="Its prices"
                rows={prices}
                columns={{
                  Since: ({ since }) => since,
                  Price: ({ cents, months }) => `${price(cents)} every ${period(months)}`,
                }}
              />
              <p>
                Subscribers keep their price until you move them, under{' '}
                <a href={`/admin/plans/${id}/older-prices`}>Older prices</a>.
              </p>
            </Panel>
          )}
        </div>
        {plan && (
          <section className="desk-plans desk-plans--one">
            <h2 className="visually-hidden">Its ticket</h2>
            <PlanTicket plan={plan}>
              {isRetired ? (
                <Action path={`/admin/plans/${id}/return`}>Offer it again</Action>
              ) : (
                <OfferedActions plan={plan} />
              )}
            </PlanTicket>
          </section>
        )}
      </div>
    </DeskPage>
  );
}

function OfferedActions({ plan: { id, name, isPopular } }: { plan: Plan }): ReactElement {
  if (useOffer().plans.length === 1) return <p>It is the only plan on offer, so it cannot be retired.</p>;
  return (
    <>
      {!isPopular && <Action path={`/admin/plans/${id}/flag`}>Mark as most popular</Action>}
      <ConfirmAction
        path={`/admin/plans/${id}/retirement`}
        label="Retire"
        question={`Take ${name} off the site? Those who pay for it go on, and those who chose it keep their place in line. You can offer it again.`}
      >
        Yes, retire it
      </ConfirmAction>
    </>
  );
}
