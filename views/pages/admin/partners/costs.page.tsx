import type { ReactElement } from 'react';
import { valueRange } from '../../../../src/club/money.js';
import { DeskPage } from '../../../components/desk/desk-page.js';
import { Panel } from '../../../components/desk/panel.js';
import { CostFields, usualHint, type UsualCost } from '../../../components/desk/partners/cost-fields.js';
import { partnersHead } from '../../../components/desk/partners/head.js';
import {
  originOf,
  sizeOf,
  type BatchView,
  type PartnerName,
} from '../../../components/desk/partners/stock-tables.js';
import { Form, Submit } from '../../../components/forms/form.js';
import { useForm } from '../../../components/forms/use-form.js';

export interface PartnerBatches extends PartnerName {
  hasCounter: boolean;
  /** Those with no cost, newest first. */
  batches: BatchView[];
  usual?: UsualCost;
}

export const head = partnersHead('Missing costs');

export default function CostsPage({ partners }: { partners: PartnerBatches[] }): ReactElement {
  return (
    <DeskPage
      title="Missing costs"
      lead={
        partners.length > 0 &&
        'The books don’t know what these cards cost. What you enter fills every month since they came. If you owe nothing more for them, choose “Paid already”.'
      }
    >
      {partners.length === 0 ? (
        <p className="empty">
          Every batch has its cost. <a href="/admin/books">See the books</a>
        </p>
      ) : (
        <div className="missing-costs">
          {partners.map((partner) => (
            <PartnerCosts key={partner.id} {...partner} />
          ))}
        </div>
      )}
    </DeskPage>
  );
}

function PartnerCosts({ id, name, hasCounter, batches, usual }: PartnerBatches): ReactElement {
  const form = useForm(`/admin/partners/${id}/costs`);
  // Cards of another value seldom cost the same, so they start unticked.
  const [firstValue] = batches.map(valueRange);
  return (
    <Panel title={name}>
      <Form form={form} label={`Costs at ${name}`}>
        <fieldset>
          <legend>Batches that cost the same</legend>
          {batches.map((batch) => (
            <label key={batch.id} className="checkbox">
              <input
                type="checkbox"
                name="batches"
                value={batch.id}
                defaultChecked={valueRange(batch) === firstValue}
              />
              <span>
                {sizeOf(batch)}
                <small>{originOf(batch)}</small>
              </span>
            </label>
          ))}
          {form.failed?.errors.batches && <p className="field__error">{form.failed.errors.batches}</p>}
        </fieldset>
        <CostFields
          terms={usual}
          hint={usual && usualHint(usual)}
          canBeRedeemed={hasCounter && batches.some(({ madeByClub }) => madeByClub)}
        />
        <Submit className="button button--quiet">Save the cost</Submit>
      </Form>
    </Panel>
  );
}
