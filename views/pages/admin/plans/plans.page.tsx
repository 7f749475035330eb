import type { ReactElement } from 'react';
import { figuresOf, period } from '../../../../src/club/offer.js';
import { defaultPlan, planLimits, price, type Plan } from '../../../../src/club/plans.js';
import { Action } from '../../../components/desk/action.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { Panel } from '../../../components/desk/panel.js';
import { PlanFields } from '../../../components/desk/plans/plan-fields.js';
import { FactList } from '../../../components/fact-list.js';
import { Form, Submit } from '../../../components/forms/form.js';
import { useForm } from '../../../components/forms/use-form.js';
import { PlanTicket } from '../../../components/plan-ticket.js';
import { useOffer } from '../../../shell.js';

export const head = deskHead('Plans');

export default function PlansPage(): ReactElement {
  const { plans, retiredPlans } = useOffer();
  const form = useForm('/admin/plans');
  const { lowestPrice, bestSavings } = figuresOf(plans);
  return (
    <DeskPage
      title="Plans"
      lead="As visitors see them. A change shows at once, wherever a price is quoted."
      actions={
        <a className="button button--quiet" href="/#waitlist">
          See them on the site
        </a>
      }
    >
      <section className="desk-plans">
        <h2 className="visually-hidden">On offer</h2>
        {plans.map((plan, index) => (
          <PlanTicket key={plan.id} plan={plan}>
            <a className="button" href={`/admin/plans/${plan.id}`}>
              Edit <span className="visually-hidden">{plan.name}</span>
            </a>
            {index > 0 && <Action path={`/admin/plans/${plan.id}/move?to=${index}`}>Earlier</Action>}
            {index < plans.length - 1 && (
              <Action path={`/admin/plans/${plan.id}/move?to=${index + 2}`}>Later</Action>
            )}
          </PlanTicket>
        ))}
      </section>
      <div className="desk__columns">
        <Panel title="Add a plan">
          {plans.length < planLimits.onOffer || form.failed ? (
            <Form form={form}>
              <PlanFields />
              <Submit>Add and offer it</Submit>
            </Form>
          ) : (
            <p>{`The site has room for ${planLimits.onOffer} plans. To add another, open one and retire it.`}</p>
          )}
        </Panel>
        <div className="desk__column">
          <Panel title="What the site works out">
            <FactList
              facts={{
                From: `${lowestPrice} a month`,
                'Best saving':
                  bestSavings > 0 ? `${bestSavings}% off the cards’ value` : 'None, so none is claimed',
                'Selected at first': defaultPlan(plans).name,
              }}
            />
          </Panel>
          {retiredPlans.length > 0 && <Retired plans={retiredPlans} />}
        </div>
      </div>
    </DeskPage>
  );
}

function Retired({ plans }: { plans: readonly Plan[] }): ReactElement {
  return (
    <Panel title="Retired">
      <ul className="stack plain-list">
        {plans.map(({ id, name, cents, months }) => (
          <li key={id}>
            <a href={`/admin/plans/${id}`}>{name}</a>
            {`, ${price(cents)} every ${period(months)}`}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
