import type { ReactElement } from 'react';
import { partnerLimits } from '../../../../src/club/partners.js';
import { DeskPage } from '../../../components/desk/desk-page.js';
import { Panel } from '../../../components/desk/panel.js';
import { CardTerms } from '../../../components/desk/partners/card-terms.js';
import { CostFields, usualHint, type UsualCost } from '../../../components/desk/partners/cost-fields.js';
import { partnersHead } from '../../../components/desk/partners/head.js';
import { PartnerLink } from '../../../components/desk/partners/stock-tables.js';
import { Field } from '../../../components/forms/field.js';
import { FileField } from '../../../components/forms/file-field.js';
import { Form, Submit } from '../../../components/forms/form.js';
import { useForm } from '../../../components/forms/use-form.js';

interface Props {
  id: string;
  /** Missing when the page comes back after a failed post. */
  name?: string;
  route: 'cards' | 'cards/preview';
  /** The id for a batch that the club makes. */
  batch: string;
  usual?: UsualCost;
  hasCounter: boolean;
}

export const head = partnersHead('Add codes');

export default function AddCodesPage({
  id,
  name = 'Back to the partner',
  route,
  batch,
  usual,
  hasCounter,
}: Props): ReactElement {
  const pasted = useForm(`/admin/partners/${id}/${route}`);
  const made = useForm(`/admin/partners/${id}/club-codes`);
  return (
    <DeskPage title="Add codes" lead={<PartnerLink id={id} name={name} />}>
      <div className="desk__columns">
        <Panel title="The partner’s own codes">
          <Form form={pasted} className="form code-entry" plain upload>
            <Field
              name="codes"
              label="Codes"
              hint="One on each line, cells copied from a sheet, or the partner’s whole mail. You check them before any is saved."
              rows={8}
              optional
              autoComplete="off"
              spellCheck={false}
            />
            <CardTerms valueHint="In dollars. A value on a line counts instead." />
            <FileField
              name="file"
              label="Or a file of codes"
              accept=".csv,.tsv,.txt,.xlsx"
              megabytes={partnerLimits.codesMegabytes}
              hint="CSV or .xlsx."
              optional
            />
            <CostFields terms={usual} hint={usualHint(usual)} optional />
            <Submit>{route === 'cards' ? 'Add the codes' : 'Preview'}</Submit>
          </Form>
        </Panel>
        <Panel title="No gift card system?">
          <p>
            {hasCounter
              ? 'The club makes the codes, and the partner takes them at their counter.'
              : 'The club makes the codes. You print a sheet, and the partner ticks each one off as it is spent.'}
          </p>
          <Form form={made}>
            <input type="hidden" name="batch" value={batch} />
            <Field name="count" label="How many codes" inputMode="numeric" autoComplete="off" />
            <CardTerms valueHint="In dollars." />
            <CostFields terms={usual} hint={usualHint(usual)} canBeRedeemed={hasCounter} optional />
            <Submit className="button button--quiet">Make the codes</Submit>
          </Form>
        </Panel>
      </div>
    </DeskPage>
  );
}
