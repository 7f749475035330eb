import type { ReactElement } from 'react';
import { termsInWords, type CostTerms } from '../../../../src/club/costs.js';
import { Confirmation } from '../../confirmation.js';
import { Form, Submit } from '../../forms/form.js';
import { useForm } from '../../forms/use-form.js';
import { CostFields } from './cost-fields.js';

interface Props {
  id: string;
  terms?: CostTerms | null;
  canBeRedeemed: boolean;
  seen?: string;
}

export function CostForm({ id, terms, canBeRedeemed, seen }: Props): ReactElement {
  return (
    <Form form={useForm(`/admin/batches/${id}/cost`)} seen={seen}>
      <CostFields terms={terms} canBeRedeemed={canBeRedeemed} />
      <Submit className="button button--quiet">Save the cost</Submit>
    </Form>
  );
}

export function BatchCost(props: Props): ReactElement {
  const { terms } = props;
  return (
    <section id="cost" className="desk-panel desk-panel--narrow">
      <h2>Cost</h2>
      {terms ? (
        <>
          <p>{`${termsInWords(terms)}.`}</p>
          <Confirmation
            label="Correct the cost"
            question="It counts for the whole batch. Months that are over stay as they are, and the difference falls in this month."
          >
            <CostForm {...props} />
          </Confirmation>
        </>
      ) : (
        <>
          <p>
            Unknown, so the books have gaps. What you enter fills every month since the batch came. You can
            also <a href="/admin/costs">enter many at once</a>.
          </p>
          <CostForm {...props} />
        </>
      )}
    </section>
  );
}
